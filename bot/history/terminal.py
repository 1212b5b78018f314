"""Replay records for a person at a terminal."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import ndiff
from typing import Any

import typer

from bot.pages.report.verdicts import CHANGES, SUBJECTS, by_slot, looks_of, problems_of, verdict, words_of

Record = dict[str, Any]
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _line(text: str, indent: str = "  ", **style: Any) -> str:
    return indent + typer.style(_CONTROL.sub("", text), **style)


def _look(look: Record) -> list[str]:
    lines = []
    for problem in look["problems"]:
        detail = f"{problem['id']} ({problem['basis']}, {problem['confidence']:.2f})"
        lines.append(
            _line(f"problem: {detail}", fg="green") if problem["public"] else _line(f"unsaid: {detail}", dim=True)
        )
    if look["labels"]:
        lines.append(_line("labels: " + ", ".join(look["labels"]), fg="cyan"))
    if look["assignees"]:
        lines.append(_line("assignees: " + ", ".join(look["assignees"]), fg="cyan"))
    for comment in look["comments"]:
        lines += [_line(text, "  │ ") for text in comment.rpartition("\n\n<!--")[0].split("\n")]
    if look["hindsight"]:
        lines.append(_line(f"hindsight: {look['hindsight']}", fg="magenta"))
    for draft in look["drafts"]:
        lines.append(_line(f"draft: {draft['why']}", fg="yellow"))
        lines += [_line(text, "  ┆ ") for text in draft["comment"].split("\n")]
        lines += [_line(f"hindsight: {draft['hindsight']}", fg="magenta")] * bool(draft["hindsight"])
    return lines


def _as_left(comments: list[str]) -> list[str]:
    return words_of(versions[-1] for versions in by_slot(comments))


def _listing(one: Record, other: Record) -> list[str]:
    """Comments as they were left; but every version where only one that was edited away differs."""
    lines = [f"{key}: {', '.join(one[key])}" for key in ("problems", "labels", "people") if one[key]]
    left, versions = _as_left(one["comments"]), words_of(one["comments"])
    differs_earlier = left == _as_left(other["comments"]) and versions != words_of(other["comments"])
    for heading, texts in (("posted:", versions if differs_earlier else left), ("draft:", one["drafts"])):
        for text in texts:
            lines += [heading, *(f"│ {line}" for line in text.split("\n"))]
    return lines


def _change(change: str, subjects: Sequence[str]) -> str:
    names = ", ".join(SUBJECTS.get(subject, subject) for subject in subjects)
    return f"{change}: {names}" if names and change != "reworded" else change


def _difference(record: Record) -> list[str]:
    """As `diff` shows it: `-` was said before, and `+` is said now."""
    colours = {"-": "red", "+": "green", " ": None}
    before, after = record["before"], verdict(record)
    lines = [line for line in ndiff(_listing(before, after), _listing(after, before)) if line[0] in colours]
    heading = "; ".join(_change(*change) for change in record["changed"].items())
    return [_line(heading, fg="yellow"), *(_line(line, fg=colours[line[0]]) for line in lines)]


def shown(record: Record) -> str:
    lines = [_line(f"{record['repo']}#{record['number']}  {record['title']}", "", bold=True)]
    if record.get("before"):
        return "\n".join([*lines, *_difference(record)]) + "\n"
    if "changes" in record:
        lines.append(_line(CHANGES["new"].lower(), fg="yellow"))
    lines += _look(record)
    if not (record["comment"] or record["draft"]):
        lines.append(_line("no comment", dim=True))
    for event in record["events"]:
        cause = "a wait" if event["after_wait"] else f"a comment by {event['author'] or 'someone'}"
        lines += [_line(f"after {cause}:", bold=True), *_look(event)]
    if record["pipelines"]:
        lines.append(_line(f"people started {len(record['pipelines'])} pipelines with /azp run"))
    return "\n".join(lines) + "\n"


class Summary:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._problems: Counter[str] = Counter()

    def add(self, record: Record) -> Record:
        looks, public = looks_of(record), problems_of(record)
        self._problems.update(public)
        self._counts.update(threads=1, diagnosed=bool(public), asked=bool(record["asked"]))
        posted, drafted = (any(look[key] for look in looks) for key in ("comment", "draft"))
        self._counts["posted" if posted else "drafted" if drafted else "quiet"] += 1
        return record

    @property
    def threads(self) -> int:
        return self._counts["threads"]

    def __str__(self) -> str:
        counts = self._counts
        text = (
            f"Threads: {counts['threads']:,}. Diagnosed: {counts['diagnosed']:,}. "
            f"Asked for details: {counts['asked']:,}. Posted: {counts['posted']:,}. "
            f"Held as a draft: {counts['drafted']:,}. No comment: {counts['quiet']:,}."
        )
        commonest = ", ".join(f"{id_} ({count})" for id_, count in self._problems.most_common(5))
        return f"{text}\nMost frequent: {commonest}." if commonest else text

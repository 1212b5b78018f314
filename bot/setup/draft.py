"""Drafting `.github/triagebot.yml` from a repository's conventions and a preset."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable
from typing import Any

import yaml

from bot import shipped
from bot.analysis.facts.hardware import marketing_names
from bot.ci.azp import can_name
from bot.core.labels import name_for
from bot.errors import InputError
from bot.setup.draft_routes import draft_routes
from bot.setup.survey import Survey

_CONVENTIONS = "conventions.yaml"
_CREATED = ("problem:ID", "build", "install", "runtime", "needs-info", "duplicate")


def preset_names() -> list[str]:
    return sorted(file.stem for file in (shipped.folder("rules") / "presets").glob("*.yml"))


def preset(name: str) -> dict[str, Any]:
    if name.lower() not in preset_names():
        raise InputError(f"--preset: expected one of {', '.join(preset_names())}, not {name!r}")
    return dict(shipped.table(f"presets/{name.lower()}.yml"))


def _words(label: str) -> str:
    """`Status: Needs-Info` and `needs info` are one name."""
    prefixes = "|".join(shipped.table(_CONVENTIONS)["label_prefixes"])
    bare = re.sub(rf"^\W*(?:{prefixes})\s*[:/-]+", "", label.lower())
    return " ".join(re.findall(r"[a-z0-9]+", bare))


def _synonyms(labels: list[str]) -> dict[str, str]:
    by_words = {_words(label): label for label in sorted(labels, key=len, reverse=True)}
    return {
        key: by_words[found[0]]
        for key, spellings in shipped.table(_CONVENTIONS)["labels"].items()
        if (found := [spelling for spelling in spellings if spelling in by_words])
    }


def _template(labels: Iterable[str], pattern: str, star: str = "*", word: str = "") -> str | None:
    """The commonest way to write the labels that are a few words and this pattern, with a wildcard in its place."""
    matches = (
        re.fullmatch(rf"(?i)([a-z ]+[:/_ -]+|{word}|)(?:{pattern})", one) for one in labels if word in one.lower()
    )
    counted = Counter(match[1] + star for match in matches if match)
    return counted.most_common(1)[0][0] if counted else None


def _families(labels: list[str]) -> dict[str, str]:
    families = shipped.table(_CONVENTIONS)["label_families"]
    found = {key: _template(labels, family["value"], word=family.get("word", "")) for key, family in families.items()}
    for series in shipped.table(_CONVENTIONS)["card_series"]:
        pattern = "|".join(re.escape(card) for card in marketing_names() if card.startswith(series))
        found[f"card:{series}*"] = _template(labels, pattern, f"{series}*")
    return {key: template for key, template in found.items() if template}


def _ci(pipelines: list[str]) -> dict[str, Any]:
    groups = {
        group: [name for name in pipelines if re.search(rf"(?i)(?<![a-z])(?:{'|'.join(words)})(?![a-z])", name)]
        for group, words in shipped.table(_CONVENTIONS)["pipeline_groups"].items()
    }
    groups = {group: names for group, names in groups.items() if 0 < len(names) < len(pipelines)}
    return {key: value for key, value in (("pipelines", pipelines), ("groups", groups)) if value}


def _merged(found: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    both = {key for key in given if isinstance(given[key], dict) and key in found}
    return found | given | {key: _merged(found[key], given[key]) for key in both}


def _section(key: str, value: object, comment: str) -> str:
    lines = textwrap.wrap(comment, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
    inline = None if key == "routes" else False  # a route is short, and there are many
    body = (
        yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True, width=200, default_flow_style=inline)
        if value
        else ""
    )
    return "\n".join([*lines, body])


def draft(seen: Survey, given: dict[str, Any]) -> str:
    """Where a preset and the repository disagree, the preset wins."""
    guessed = _synonyms(seen.labels) | _families(seen.labels)
    mapping = {key: name for key, name in guessed.items() if name_for(key, {}) != name}
    found = {"labels": {"map": mapping} if mapping else {}, "ci": _ci([*filter(can_name, seen.pipelines)])}
    config = _merged(found, given)
    config["routes"] = draft_routes(seen, given.get("routes", []))

    existing = {label.lower() for label in seen.labels}
    names = (name_for(key, config["labels"].get("map", {})) for key in _CREATED)
    missing = [name for name in dict.fromkeys(names) if name and name.lower() not in existing]
    created = f" These are created when first needed: {', '.join(missing)}." if missing else ""
    comments = {
        "mode": "shadow records what triagebot would do. Then try labels, and at last live.",
        "labels": f"Under labels.map: the bot's name for a label, then yours, or null for none.{created}",
        "routes": "Every route that fits a new issue applies. Add `assign: [LOGIN]` or `notify: [ORG/TEAM]` to any.",
        "ci": "What `/triage ci` starts. Pipelines that are seen on pull requests later need no entry.",
    }
    sections = {"mode": "shadow"} | config
    shown = {key: value for key, value in sections.items() if value or key == "labels"}
    return "\n".join(_section(key, value, comments.get(key, "")) for key, value in shown.items())

"""A report as the steps and the questions see it. Most reports need little of this, so each part is read on demand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from bot.analysis import conditions, patterns
from bot.analysis.document.model import Document
from bot.analysis.facts.model import Facts
from bot.analysis.listening import sentences
from bot.analysis.listening.sentences import Regression
from bot.analysis.patterns import PatternSet, SearchText
from bot.analysis.signatures import Library
from bot.analysis.step import Circumstances, PostKind, Symptom

LEAST_LOG_LINES = 3
_EMPTY_ANSWER = re.compile(r"(?i)\W*(no response|none|n/?a|other|unknown|todo)?\W*")


@lru_cache(maxsize=256)  # with its answers, since a thread is heard again at each of its comments
def _searchable(post: Document) -> SearchText:
    return SearchText("\n".join(line.text for line in post.lines).encode(errors="replace"), titled=bool(post.title))


@lru_cache(maxsize=16)
def _answer_signs(library: Library) -> tuple[PatternSet, PatternSet]:
    questions = [question for wordings in library.questions.values() for question in wordings.values()]
    fields = PatternSet({question.field for question in questions if question.field})
    return fields, PatternSet({pattern for question in questions for pattern in question.given})


@lru_cache(maxsize=256)
def _answers_in(post: Document, library: Library) -> set[str]:
    """The topics that it gives, in a field or in words. A form's headings name much that was not given."""
    by_field, given = _answer_signs(library)
    lines = [line for line in post.lines if line.kind != "heading"]
    answers = groupby(lines, key=lambda line: line.field)
    filled = (name for name, answer in answers if not all(_EMPTY_ANSWER.fullmatch(line.text[:40]) for line in answer))
    fields = by_field.matches("\n".join(filled).encode(errors="replace"))
    words = set(given.matches("\n".join(["", *(line.text for line in lines)]).encode(errors="replace")))
    questions = library.questions.items() if fields or words else ()
    return {
        topic
        for topic, wordings in questions
        for one in wordings.values()
        if one.field in fields or not words.isdisjoint(one.given)
    }


@lru_cache(maxsize=16)
def _remedy_signs(library: Library) -> tuple[PatternSet, PatternSet]:
    remedies = [remedy for pack in library.packs.values() for remedy in pack.remedies.values()]
    about = PatternSet(pattern for remedy in remedies for pattern in remedy.about)
    return about, PatternSet(pattern for remedy in remedies for pattern in remedy.shown)


@lru_cache(maxsize=256)
def _remedies_in(post: Document, library: Library) -> list[str]:
    """The kinds of remedy that its attempts are about, or that it shows anywhere."""
    about, shown = _remedy_signs(library)
    whole = "\n".join(line.text for line in sentences.done(post).lines if line.kind != "quote")
    told = set(about.matches(sentences.attempts_in(post).encode(errors="replace")))
    seen = set(shown.matches(whole.encode(errors="replace")))
    remedies = (pair for pack in library.packs.values() for pair in pack.remedies.items()) if told or seen else ()
    return [kind for kind, one in remedies if not (told.isdisjoint(one.about) and seen.isdisjoint(one.shown))]


@dataclass(frozen=True)
class Heard:
    """For a CI log, the text and its facts are all there is."""

    library: Library
    text: SearchText
    facts: Facts
    documents: Sequence[Document] = ()  # the opening post, then the reporter's comments and files
    comments: Sequence[Document] = ()
    kind: PostKind = "help"
    symptom: Symptom | None = None
    error: str = ""  # the line of its failure

    @property
    def opening(self) -> SearchText:
        return _searchable(sentences.done(self.documents[0])) if self.documents else self.text

    @cached_property
    def regression(self) -> Regression | None:
        """In a later comment only one that names the version counts: "after upgrading" there tells of an attempt."""
        said = [sentences.regression_in(post) for post in (*self.documents[:1], *self.comments)]
        return next((one for one in said if one and one.worked), said[0] if said else None)

    @cached_property
    def is_solved(self) -> bool:
        """By the opening post, which its author may have edited to say so."""
        return any(map(sentences.says_solved, self.documents[:1]))

    @cached_property
    def tried(self) -> Mapping[str, int]:
        """Kinds of remedy, each with the post that first tells of it: 0 opens, 1 is the reporter's first comment."""
        found: dict[str, int] = {}
        for place, post in enumerate([*self.documents[:1], *self.comments]):
            for kind in _remedies_in(post, self.library):
                found.setdefault(kind, place)
        return found

    @cached_property
    def _output_lines(self) -> int:
        """How many were pasted, apart from listings of the machine."""
        marks = [mark for pack in self.library.packs.values() for mark in pack.inventories]
        runs = (run for post in self.documents for run in groupby(post.lines, key=lambda line: line.kind))
        blocks = (list(lines) for kind, lines in runs if kind == "log")
        told = (block for block in blocks if not patterns.any_found(marks, "\n".join(line.text for line in block)))
        return sum(not self.library.is_inventory(line.field) for block in told for line in block)

    @cached_property
    def lacking(self) -> set[str]:
        """The topics of questions that are not given, and the groups that have one of them."""
        given = {topic for post in self.documents for topic in _answers_in(post, self.library)}
        lacking = {
            topic
            for topic, wordings in self.library.questions.items()
            if topic not in given
            and not any(self.facts[one.fact] for one in wordings.values())
            and (self.documents or not any(self.text.has(sign) for one in wordings.values() for sign in one.given))
        }
        if "log" in lacking and (not self.documents or self.error or self._output_lines >= LEAST_LOG_LINES):
            lacking.remove("log")
        return lacking | {name for name, group in self.library.question_groups.items() if lacking.intersection(group)}

    def fits(self, wanted: Circumstances, evidence: str = "") -> bool:
        line = evidence or self.error
        return (
            (not wanted.posts or self.kind in wanted.posts)
            and (not wanted.symptoms or self.symptom in wanted.symptoms)
            and conditions.hold(wanted.when, self.facts)
            and all(conditions.hold(one, self.facts) for one in wanted.also)
            and (not wanted.pack or self.library.applies(wanted.pack, self.text, self.facts))
            and (not line or all(patterns.found(pattern, line) for pattern in wanted.evidence))
            and all(map(self.text.has, wanted.mentions))
            and not any(map(self.text.has, wanted.absent))
            and (wanted.regression is None or wanted.regression == bool(self.regression))
        )

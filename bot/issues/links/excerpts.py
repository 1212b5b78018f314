"""What is kept of a linked log, so that it stays known when the log is gone. It is text, so later rules can read it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from pydantic import BaseModel

from bot.analysis.attachment import SAMPLE_BYTES, Attachment, digest
from bot.analysis.diagnosis import Candidate, evidence_of
from bot.analysis.failure import Failure
from bot.analysis.patterns import SearchText
from bot.analysis.secrets import mask
from bot.analysis.signatures import Library
from bot.analysis.thread import Download

MOST_FILES = 3
MOST_LINES = 100
LONGEST_LINE = 2000


class MatchedLine(BaseModel):
    problem: str
    number: int
    text: str
    objection: str

    @classmethod
    def of(cls, candidate: Candidate) -> Self:
        hit = candidate.hit
        text = mask(hit.text) if len(hit.text) <= LONGEST_LINE else evidence_of(hit)
        return cls(problem=hit.problem.id, number=hit.line, text=text, objection=candidate.objection)

    def candidates(self, library: Library) -> list[Candidate]:
        hits = library.hits(self.text.encode(), self.number)
        return [Candidate(hit, self.objection) for hit in hits if hit.problem.id == self.problem]


class Excerpt(BaseModel):
    sample: str  # both ends of the file
    failed_step: str  # both ends of it
    failure: Failure | None
    matched: list[MatchedLine]

    @classmethod
    def of(cls, file: Attachment) -> Self:
        text = bytes(file.text)
        if len(text) > 2 * SAMPLE_BYTES:  # whole lines only: a cut could split a secret
            text = text[:SAMPLE_BYTES].rpartition(b"\n")[0] + b"\n" + text[-SAMPLE_BYTES:].partition(b"\n")[2]
        weighty = sorted(file.candidates, key=lambda one: bool(one.objection))[:MOST_LINES]
        return cls(
            sample="\n".join(line.text for line in file.sample.lines),
            failed_step=mask(text.decode(errors="replace")) if file.candidates else "",
            failure=file.failure,
            matched=[MatchedLine.of(one) for one in weighty],
        )

    def attachment(self, library: Library) -> Attachment:
        """The whole log's verdict on a problem stands. One that was taught since is looked for in what is left."""
        judged = {line.problem for line in self.matched}
        sample = digest([self.sample.encode()], library)
        context = "\n".join(self.failure.context if self.failure else ())
        anew = (*digest([context.encode()], library).candidates, *sample.candidates)
        candidates = [one for line in self.matched for one in line.candidates(library)]
        candidates += [one for one in anew if one.hit.problem.id not in judged]
        text = "\n".join((self.failed_step or self.sample, context, *(line.text for line in self.matched)))
        return replace(sample, failure=self.failure, candidates=tuple(candidates), text=SearchText(text.encode()))


class Excerpts(BaseModel):
    """Of one link. Stored as JSON: fields are only ever added, with defaults, also those of `Failure`."""

    format: Literal[1] = 1
    name: str
    files: list[Excerpt]

    @classmethod
    def of(cls, name: str, files: Sequence[Attachment]) -> Self:
        telling = sorted(files, key=lambda file: (all(one.objection for one in file.candidates), not file.failure))
        chosen = set(map(id, telling[:MOST_FILES]))
        return cls(name=name, files=[Excerpt.of(file) for file in files if id(file) in chosen])

    def download(self, library: Library) -> Download:
        return Download(0, self.name, tuple(file.attachment(library) for file in self.files), "")

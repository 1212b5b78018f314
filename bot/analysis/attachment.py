"""What matters in a linked file, kept small enough to hold for every thread."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.analysis import secrets
from bot.analysis.document import Document, Line
from bot.analysis.failure import Failure
from bot.analysis.logs import LogScanner
from bot.analysis.signatures import Context, Hit, Library

SAMPLE_BYTES = 32 * 1024  # from each end: versions stand at the start of a log, and its failure at the end
AROUND = 20  # lines either side of a hit, which with the sample are its context
LONGEST_LINE = 64 * 1024


@dataclass(frozen=True)
class Attachment:
    sample: Document
    failure: Failure | None
    hits: tuple[Hit, ...]  # those that can be the diagnosis, in the order of the log
    context: Context


def digest(blocks: Iterable[bytes], library: Library) -> Attachment:
    scanner = LogScanner(library)
    hits: dict[int, Hit] = {}  # the first of each signature
    surroundings: list[bytes] = []

    def search(chunk: bytes) -> None:
        for hit in library.hits(chunk, line, most=1, hedged=False):
            if hits.setdefault(id(hit.signature), hit) is hit:
                at = hit.line - line
                surroundings.append(b"\n".join(chunk.split(b"\n")[max(0, at - AROUND) : at + AROUND])[:SAMPLE_BYTES])

    head = tail = unfinished = b""
    line = 1
    for block in blocks:
        scanner.feed(block)
        room = SAMPLE_BYTES - len(head)
        head, tail = head + block[:room], (tail + block[room:])[-SAMPLE_BYTES:]
        lines, _, unfinished = (unfinished[-LONGEST_LINE:] + block).rpartition(b"\n")
        search(lines)
        line += block.count(b"\n")
    search(unfinished)
    verdict = scanner.finish()

    # Where the log shows what ended it, only that counts. A dmesg shows no such thing, so any firm line does.
    explains = {diagnosis.problem.id for diagnosis in verdict.diagnoses if diagnosis.public}

    def counts(hit: Hit) -> bool:
        if verdict.status == "passed":
            return False
        if explains or hit.signature.warning or hit.problem.area == "ci":
            return hit.problem.id in explains
        first, last = verdict.failure.excerpt if verdict.failure else (0, line)
        return hit.problem.area == "runtime" or first <= hit.line <= last

    if len(tail) == SAMPLE_BYTES:  # the middle is left out, so both cuts fall inside a line
        head, tail = head.rpartition(b"\n")[0] + b"\n", tail.partition(b"\n")[2]
    text = secrets.mask((head + tail).decode(errors="replace"))
    sample = [Line(number, row, "log", "") for number, row in enumerate(text.splitlines(), 1) if row.strip()]
    return Attachment(
        Document("", tuple(sample)),
        verdict.failure,
        tuple(filter(counts, hits.values())),
        Context(head + tail, *surroundings),
    )

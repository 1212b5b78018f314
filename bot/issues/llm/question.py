"""What the LLM is shown of a report, and the request that carries it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from bot.analysis import secrets
from bot.analysis.analysis import Analysis
from bot.analysis.document import Document, Line, parse
from bot.analysis.reading import without_commands
from bot.analysis.thread import Post
from bot.core import markup
from bot.core.drafts import Ending, Question, digest_of
from bot.core.snapshot import Snapshot
from bot.core.wording import render
from bot.issues.llm.answer import SCHEMA

# In bytes, of which a token has three or more, whatever the language: about 6,000 tokens in all.
LONGEST_REQUEST = 19_000
LONGEST_REPORT = 8_000
LONGEST_LATER_POST = 1_200
LONGEST_FACTS = 900
LONGEST_LINE = {"log": 300, "prose": 1_500}
MOST_LATER_POSTS = 3
MOST_TOKENS_ANSWERED = 2_000  # room for a model that reasons first, within a context of 8,192
FARTHEST = 50  # lines from the error; a long dump of the machine is not worth its tokens
GAP = "[…]"


def cut(text: str, size: int) -> str:
    data = text.encode(errors="replace")
    return data.decode() if len(data) <= size else data[:size].decode(errors="ignore") + GAP


def _remoteness(lines: Sequence[Line], error: str) -> Iterator[float]:
    """For each line: the author's first words matter most, and in a log what surrounds the error, then its ends."""
    error = error.partition(" … ")[0].strip("… ")[:60]
    at = next((index for index, line in enumerate(lines) if error and error in line.text), None)
    index = written = 0
    for is_log, group in groupby(lines, lambda line: line.kind == "log"):
        block = list(group)
        for place, line in enumerate(block):
            written += 0 if is_log else len(line.text)
            own = 4 + 2 * min(place, len(block) - 1 - place) if is_log else written / 200
            yield own if at is None else min(own, abs(index - at))
            index += 1


def shortened(document: Document, error: str, size: int) -> str:
    """A post within `size` bytes, with its logs cut around the error."""
    masked = secrets.mask("\n".join(line.text for line in document.lines)).split("\n")
    texts = [
        cut(" ".join(text.split()), LONGEST_LINE["log" if line.kind == "log" else "prose"])
        for line, text in zip(document.lines, masked, strict=False)
    ]
    remoteness, kept = list(_remoteness(document.lines, error)), dict[str, int]()
    for index in sorted(range(len(texts)), key=remoteness.__getitem__):
        if remoteness[index] > FARTHEST:
            break
        if texts[index] not in kept and (size := size - len(texts[index].encode()) - 4) > 0:
            kept[texts[index]] = index
    rows = (text if text in kept else GAP for index, text in enumerate(texts) if kept.get(text, index) == index)
    return "\n".join(row for row, _ in groupby(rows) if row)


def _answers(snapshot: Snapshot) -> list[tuple[Post, str]]:
    written = ((post, without_commands(post).strip()) for post in snapshot.reporters_comments)
    return [(post, text) for post, text in written if text]


def digest(snapshot: Snapshot, rules_reply: str) -> str:
    """Of all that makes it another question. Earlier threads go on changing, which is no reason to ask again."""
    thread, guidance = snapshot.thread, snapshot.config.issues.llm_guidance
    return digest_of(thread.title, thread.body, *(text for _, text in _answers(snapshot)), rules_reply, guidance)


def _later(snapshot: Snapshot, error: str) -> list[str]:
    """What came after the opening post: linked logs, the bot's replies, and the reporter's answers."""
    failures = (file.failure for download in snapshot.downloads for file in download.files)
    logs = [secrets.mask("\n".join(failure.context)) for failure in failures if failure]
    posts = {
        post.id: "The reporter added:\n" + shortened(parse("", text), error, LONGEST_LATER_POST)
        for post, text in _answers(snapshot)[-MOST_LATER_POSTS:]
    }
    for post, _ in snapshot.replies[-1:]:
        text = secrets.mask(markup.without_closing(post.body))
        posts[post.id] = "The bot replied:\n" + cut(text.strip(), LONGEST_LATER_POST)
    linked = [f"A log that the reporter links ends in:\n{cut(log, LONGEST_LATER_POST)}" for log in logs[-1:]]
    return [*linked, *(posts[id_] for id_ in sorted(posts))]


def _bounded(lines: Sequence[str]) -> list[str]:
    return cut("\n".join(cut(secrets.mask(line), 200) for line in lines), LONGEST_FACTS).splitlines()


def about(snapshot: Snapshot, analysis: Analysis, digest_: str, rules_reply: str) -> Question:
    error, facts = analysis.failure.text if analysis.failure else "", analysis.facts
    later = "".join(f"\n\n--- {part}" for part in _later(snapshot, error))
    opening = shortened(analysis.documents[0], error, max(LONGEST_REPORT - len(later.encode()), LONGEST_REPORT // 2))
    found = [f"{kind}: {', '.join(one.shown or one.value for one in facts[kind])}" for kind in facts if facts[kind]]
    return Question(
        digest_,
        snapshot.thread.repo,
        snapshot.thread.created_at[:10],
        opening + later,
        _bounded([f"error line: {error}"] * bool(error) + found),
        _bounded([f"{kind}: {values[0].value}" for kind, values in facts.derived.items()]),
        rules_reply,  # whole, since all of it is posted on the LLM's word
        secrets.mask(snapshot.config.issues.llm_guidance),
        [one.number for one in analysis.related],
    )


def request(question: Question, endings: Sequence[Ending]) -> dict[str, Any]:
    """The body of a chat completion, but for the model. The earlier threads share what room is left."""
    instructions, shown = render("llm_instructions", question=question), [one for one in endings if one.last]
    while True:
        material = render("llm_material", question=question, endings=shown).replace("\0", "")
        if not shown or len((instructions + material).encode(errors="replace")) <= LONGEST_REQUEST:
            break
        longest = max(reversed(shown), key=lambda one: len(one.last))
        shorter = longest._replace(last=longest.last[1:])
        shown = [shorter if one is longest else one for one in shown] if len(longest.last) > 2 else shown[:-1]
    return {
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": material}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": SCHEMA}},
        "max_completion_tokens": MOST_TOKENS_ANSWERED,
    }

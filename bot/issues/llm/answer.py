"""Reading the LLM's answer, which is untrusted input."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.core import markup
from bot.core.drafts import LlmAnswer
from bot.core.storable import stored_text
from bot.core.wording import say
from bot.errors import NoAnswer

LONGEST_DRAFT = 3_000  # characters; it is asked for 90 words

_URL = re.compile(r"""(?:https?://|\bwww\.)[^\s<>`"')\]]*[^\s<>`"')\].,;:!?*_]""", re.IGNORECASE)
_ISSUE = re.compile(r"(?i)(?:[\w.-]+/[\w.-]+)?(?:(?<!&)#|&(?:#0*35|#x0*23|num);|\bGH-)0*[1-9]\d*\b")
_COMMAND = re.compile(r"(?mi)^([ \t>]*)/(?=[a-z][\w-]*(?:\s|$))")  # other bots obey these even in a code block


class _Written(BaseModel):
    model_config = ConfigDict(title="answer", json_schema_extra={"additionalProperties": False})

    reason: str
    rules_reply: Literal["post", "hold"]
    draft: str | None
    confidence: Literal["high", "medium", "low"]


SCHEMA = _Written.model_json_schema()


def _inert_prose(prose: str, shown: str) -> str:
    def cited(issue: re.Match[str]) -> str:
        was_shown = re.search(rf"(?<![\w/]){re.escape(issue[0])}\b", shown)
        return issue[0] if was_shown else say("citation_removed")

    prose = re.sub(rf"<({_URL.pattern})>", r"\1", prose).replace("<", "&lt;").replace("![", "!\u200b[")
    parts = re.split(f"({_URL.pattern})", prose)  # an address may end in `#2`
    return "".join(part if index % 2 else _ISSUE.sub(cited, part) for index, part in enumerate(parts))


def _inert_outside_code(draft: str, shown: str) -> Iterator[str]:
    blocks = [range(*one.map) for one in markup.tokens_in(draft) if one.type in ("fence", "code_block") and one.map]
    for is_code, rows in groupby(enumerate(draft.split("\n")), lambda row: any(row[0] in one for one in blocks)):
        text = "\n".join(line for _, line in rows)
        parts = enumerate(markup.around_code(text))
        yield text if is_code else "".join(part if index % 2 else _inert_prose(part, shown) for index, part in parts)


def _inert(draft: str, shown: str) -> str:
    """With no mention, command, image or HTML, and citing only issues that were shown."""
    draft = _COMMAND.sub("\\1\u200b/", markup.without_markers("\n".join(draft.splitlines())))
    inert = "\n".join(_inert_outside_code(draft, shown))
    # Any that is left only looked like code.
    if any(one.type in ("html_block", "html_inline", "image") for one in markup.tokens_in(inert)):
        inert = _inert_prose(draft.replace("`", "'"), shown)
    return markup.with_fence_closed(markup.without_mentions(inert))


def _links(markdown: str) -> list[str]:
    targets = [str(one.attrs["href"]) for one in markup.tokens_in(markdown) if one.type == "link_open"]
    return list(dict.fromkeys([*_URL.findall(markdown), *targets]))


def checked(text: str, request: Mapping[str, Any], saw_reply: bool) -> LlmAnswer:
    """Servers that ignore the schema let a model think aloud, or fence its JSON."""
    text = text.rpartition("</think>")[2]
    try:
        written = _Written.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        raise NoAnswer("its answer made no sense", text) from None
    if len(written.draft or "") > LONGEST_DRAFT:
        raise NoAnswer("its draft was far too long")
    shown = "\n".join(message["content"] for message in request["messages"])
    draft = _inert(stored_text(markup.without_controls(written.draft or "")).strip(), shown)
    known = {link.partition("#")[0].rstrip("/") for link in _URL.findall(shown)}
    return LlmAnswer(
        rules_reply="" if not saw_reply else "hold" if written.confidence == "low" else written.rules_reply,
        reason=markup.one_line(written.reason, 600),
        draft=draft,
        confidence=written.confidence,
        made_up_links=tuple(link for link in _links(draft) if link.partition("#")[0].rstrip("/") not in known),
    )

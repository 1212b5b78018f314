"""The bot's Markdown as GitHub shows it. Of raw HTML, only the few tags that the bot itself writes take effect."""

import html
import re
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_OWN_HTML = re.compile(r"(<!--.{0,2000}?-->|<br>|</?(?:details|summary|sub)>)", re.DOTALL)
_LINKABLE = re.compile(r"(https?://[^\s<>\"'`]{0,2000}[\w/]|(?<![\w&/])#\d{1,18}\b)")
_LINK = '<a href="{}" target="_blank" rel="noopener noreferrer">'


def comment_html(markdown: str, thread_url: str = "") -> Markup:
    """With the thread's address, #12 links to its neighbour."""
    return _html(_MARKDOWN.render, markdown, thread_url)


def inline_html(markdown: str) -> Markup:
    return _html(_MARKDOWN.renderInline, markdown, "")


def _html(render: Callable[[str, dict[str, Any]], str], markdown: str, thread_url: str) -> Markup:
    state: dict[str, Any] = {"open": [], "in_link": False, "neighbours": thread_url.rpartition("/")[0]}
    rendered = render(markdown, state)
    return Markup(rendered + "".join(f"</{name}>" for name in reversed(state["open"])))


def _raw_html(_: Any, tokens: Sequence[Token], index: int, options: Any, state: dict[str, Any]) -> str:
    """Tags are kept balanced, and sections only count at the top level, so that none can close the page's own."""
    token, open_tags, parts = tokens[index], state["open"], []
    allowed = ("details", "summary", "sub") if token.block and token.level == 0 else ("sub",)
    for position, piece in enumerate(_OWN_HTML.split(token.content)):
        name = piece.strip("</>") if position % 2 else ""
        if name.startswith("!--"):
            continue
        if name in allowed and not piece.startswith("</"):
            open_tags.append(name)
        elif name in allowed and open_tags[-1:] == [name]:
            open_tags.pop()
        elif name != "br":  # a table cell's only way to break a line
            piece = html.escape(html.unescape(piece))
        parts.append(piece)
    return "".join(parts)


def _link(_: Any, tokens: Sequence[Token], index: int, options: Any, state: dict[str, Any]) -> str:
    state["in_link"] = tokens[index].nesting == 1
    return _LINK.format(html.escape(str(tokens[index].attrs["href"]))) if state["in_link"] else "</a>"


def _text(_: Any, tokens: Sequence[Token], index: int, options: Any, state: dict[str, Any]) -> str:
    text = tokens[index].content
    pieces = [html.escape(piece) for piece in ([text] if state["in_link"] else _LINKABLE.split(text))]
    pieces[1::2] = [_autolink(piece, html.escape(state["neighbours"])) for piece in pieces[1::2]]
    return "".join(pieces)


def _autolink(text: str, neighbours: str) -> str:
    url = f"{neighbours}/{text[1:]}" if text.startswith("#") else text
    return f"{_LINK.format(url)}{text}</a>" if _MARKDOWN.validateLink(url) else text


def _cell(_: Any, tokens: Sequence[Token], index: int, options: Any, state: dict[str, Any]) -> str:
    """Alignment as a class, since the page's policy forbids style attributes."""
    side = str(tokens[index].attrs.get("style", "")).removeprefix("text-align:")
    return f'<{tokens[index].tag} class="{side}">' if side else f"<{tokens[index].tag}>"


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://"))


# An image would need the network, so it shows as a link.
_MARKDOWN = _Parser("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("image")
for _rule, _kinds in (
    (_raw_html, ("html_block", "html_inline")),
    (_link, ("link_open", "link_close")),
    (_text, ("text",)),
    (_cell, ("th_open", "td_open")),
):
    for _kind in _kinds:
        _MARKDOWN.add_render_rule(_kind, _rule)

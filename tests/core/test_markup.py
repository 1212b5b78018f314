"""Reporters' text stays text, as a CommonMark renderer with GitHub's tables sees it."""

import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.analysis import commands
from bot.core import markup
from bot.core.wording import say

MARKDOWN = MarkdownIt("commonmark").enable("table")
PIECES = [
    "`",
    "```",
    "|",
    "\\",
    "\n",
    "\r",
    "@someone",
    "#12",
    "<b>",
    "<!-- triagebot:status -->",
    "/triage ci",
    "[a](b)",
    "**",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=15).map("".join)


@seed(1)
@settings(deadline=None, max_examples=400)
@given(texts)
def test_a_quote_is_one_code_span_in_one_table_cell(text):
    table = f"| a | b |\n|---|---|\n| {markup.cell(markup.code(text))} | end |"
    *_, quoted, last = [token for token in MARKDOWN.parse(table) if token.type == "inline"]
    assert [child.type for child in quoted.children] == ["code_inline"]
    assert last.content == "end"
    assert "<!--" not in table
    assert commands.parse(markup.code(text)) == []


@seed(2)
@settings(deadline=None, max_examples=400)
@given(texts)
def test_plain_words_neither_format_nor_mention(text):
    (inline,) = [token for token in MARKDOWN.parse(f"Said: {markup.text(text)}") if token.type == "inline"]
    assert {child.type for child in inline.children} == {"text"}
    assert not re.search(r"[@#]\w", "".join(child.content for child in inline.children))


def test_text_does_not_run_as_a_template():
    assert "`{{ 7 * 7 }}`" in say("unknown_command", name="{{ 7 * 7 }}", nearest="")


def test_a_link_cannot_be_broken_out_of():
    assert markup.link("job", "https://example.org/a) @someone (") == "job"
    assert markup.link("job", "javascript:alert(1)") == "job"


def test_a_marker_counts_only_as_the_last_line_and_holds_any_label():
    note = markup.Note(labels=("a --> b",))
    assert markup.marker_of(markup.marked("Hello", "status", note)) == ("status", note)
    assert markup.marker_of("<!-- triagebot:status -->\nHello") is None
    assert markup.marker_of("> <!-- triagebot:status -->") is None


def test_a_long_run_of_backticks_stays_in_its_code_span():
    """GitHub's cmark-gfm closes no span of more than 80 backticks."""
    quoted = markup.code("error: " + "`" * 80 + " @everyone [a](https://example.org)")
    assert max(map(len, re.findall("`+", quoted))) <= 80


@pytest.mark.parametrize(
    "written",
    ["@al", "a/@al", "_@al_", "\\@al", "&#64;al", "&commat;al", "@&#97;l", "a ` b\n\n@al `", "\\`@al`", "<p>`@al`</p>",
     "[x](https://a.org/b)@al", "| `a |\n|-|\n| @al` |", "@reporter/al", "@al `\ue0000x`"],
)  # fmt: skip
def test_a_mention_is_defused_however_it_is_written(written):
    safe = markup.without_mentions(written, but=["reporter"])
    assert safe.count("@\u200b") == 1
    assert markup.without_mentions(safe) == safe


@pytest.mark.parametrize(
    "written",
    [
        "`@jit`",
        "~~~\n@jit\n~~~",
        "    @jit",
        "1. x\n   ```\n   @jit\n   ```",
        "a@b.org",
        "https://a.org/@al",
        "@Reporter,",
    ],
)
def test_code_addresses_and_those_who_are_meant_stay_as_they_are(written):
    assert markup.without_mentions(written, but=["reporter"]) == written

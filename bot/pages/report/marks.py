"""Marks the words that differ between two sets of rendered comments."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile

_PIECE = re.compile(r"(<[^>]*>|\s+)")  # `comment_html` leaves no angle bracket unescaped but a tag's own
MOST_WORDS = 3000  # comparing takes quadratic time

Word = tuple[str, str]  # with the link that it is in, since a new address is a change too


def _words(pieces: list[list[str]]) -> dict[tuple[int, int], Word]:
    """But for the closing line, which drafts and older replays lack."""
    words, link = {}, ""
    for comment, parts in enumerate(pieces):
        for place, part in enumerate(takewhile(lambda part: part != "<sub>", parts)):
            if part.startswith(("<a ", "</a>")):
                link = "" if part == "</a>" else part
            elif part and place % 2 == 0:
                words[comment, place] = part, link
    return words


def marked(before: Sequence[str], after: Sequence[str]) -> tuple[list[str], list[str]]:
    """With `del` around what is only before, and `ins` around what is only after."""
    pieces = [[_PIECE.split(html) for html in side] for side in (before, after)]
    old, new = map(_words, pieces)
    if len(old) + len(new) > MOST_WORDS:
        return [*before], [*after]
    blocks = SequenceMatcher(None, [*old.values()], [*new.values()], autojunk=False).get_matching_blocks()
    results = []
    for side, (words, tag) in enumerate(((old, "del"), (new, "ins"))):
        same = {block[side] + offset for block in blocks for offset in range(block.size)}
        for index, (comment, place) in enumerate(words):
            if index not in same:
                pieces[side][comment][place] = f"<{tag}>{pieces[side][comment][place]}</{tag}>"
        results.append(["".join(parts).replace(f"</{tag}> <{tag}>", " ") for parts in pieces[side]])
    return results[0], results[1]

"""Rejoins lines that a terminal broke at its right edge, even in mid-token."""

import re
from collections import defaultdict
from itertools import pairwise

from bot.analysis.document.model import Block, Line
from bot.analysis.document.output import EVERYDAY_WORDS

NARROWEST = 70
USUAL_WIDTHS = (80, 100, 120, 132)  # here a single break is believed; any other width must show again

_FRESH_LINE = re.compile(
    r"\s\s|\t|[|+=#$*│║╚╔├└-]{2}|[|#$*│║+-] |>>>|\[ *\d|\[[A-Za-z]{2,12}\]|\d{1,4}[-:/]\d\d|\d{1,4}[.):] "
    r"|(?:[A-Z][\w.]{1,40}|error|warning|note|g?make(?:\[\d+\])?|ninja|ld(?:\.lld)?|clang(?:\+\+)?|collect2): "
    r"|[A-Z][a-z]{1,20} [A-Za-z/'\"]"
)
_COMMAND = re.compile(r"(?:sudo|cd|apt|git|cmake|make|pip3?|python3?|export|echo|RUN|cp:|dpkg[\w-]{0,9}:) |\./\w")
_WORD_AFTER_END = re.compile(r"[.,:;)\]][A-Za-z]{4,}:?|.[A-Z][a-z]{2,}:")
_PLAIN_WORD = re.compile(r"[A-Za-z]{4,20}(?: |$)")
_TORN_OFF = re.compile(r"[._:,)\]'\"]\w|[,:;)\]] | [a-z]")  # no line begins like this
_DIGIT = re.compile(r"\d")
_RULER = "|=-+*\\│║╗╝"


def rejoin(blocks: list[Block]) -> list[Block]:
    widths = _wrap_widths(blocks)
    return [_rejoined(block, widths) for block in blocks] if widths else blocks


def _continues(text: str, following: str) -> bool:
    """Whether `following` could be the rest of `text`, rather than a new line or another row of the same table."""
    if not following or _FRESH_LINE.match(following) or (text[-1] in _RULER and text[-2] in " =-*═"):
        return False
    return _differs(text, following)


def _differs(text: str, following: str) -> bool:
    """Lines that begin alike are each a line of their own."""
    return bool(following) and _DIGIT.sub("0", text.lstrip()[:4]) != _DIGIT.sub("0", following.lstrip()[:4])


def _breaks_token(text: str, following: str) -> bool:
    """Stricter than `_continues`, since one of these may decide the width for the whole post."""
    first_word = following.split(maxsplit=1)[0] if following.strip() else ""
    stands_alone = first_word.lower() in EVERYDAY_WORDS or _COMMAND.match(following) or "  " in text[-30:]
    return not stands_alone and not _WORD_AFTER_END.fullmatch(text[-1] + first_word) and _continues(text, following)


def _wrap_widths(blocks: list[Block]) -> set[int]:
    """The widths at which lines stop short again and again, and which next to none of their neighbours pass."""
    breaks: dict[int, set[tuple[str, str]]] = defaultdict(set)
    for block in blocks:
        if len(block) < 2:
            continue
        lengths = sorted((len(line.text) for line in block), reverse=True)
        for width in {length for length in lengths[: min(4, 1 + len(block) // 8)] if length >= NARROWEST}:
            broken = [
                (line.text, following.text)
                for line, following in pairwise(block)
                if len(line.text) == width >= len(following.text) and _breaks_token(line.text, following.text)
            ]
            # Text wrapped at spaces, by a mail program or by hand, has a ragged edge.
            ragged = sum(width - 8 < length < width - 1 for length in lengths)
            if len(broken) >= max(3 * lengths.index(width), lengths.count(width) / 3, 2 * ragged):
                breaks[width].update(broken)
    return {width for width, broken in breaks.items() if _is_convincing(width, broken)}


def _is_convincing(width: int, broken: set[tuple[str, str]]) -> bool:
    different = min(len({text[-6:] for text, _ in broken}), len({rest[:6] for _, rest in broken}))
    chained = any(len(rest) == width for _, rest in broken)
    in_word = sum(text[-1].isalnum() and (rest[0].islower() or rest[0].isdigit()) for text, rest in broken)
    if width == USUAL_WIDTHS[0]:
        return in_word > 0 or different > 1 or any(_TORN_OFF.match(rest) for _, rest in broken)
    fragments = sum(not _PLAIN_WORD.match(rest) for _, rest in broken)
    if width in USUAL_WIDTHS and in_word and fragments:
        return True
    return fragments > 0 and (different > 2 or (different == 2 and (chained or in_word > 1)))


def _rejoined(block: Block, widths: set[int]) -> Block:
    pieces: list[tuple[Line, list[str]]] = []
    previous = ""
    lengths = [len(line.text) for line in block]
    # In a block that is full of breaks, one more needs little proof.
    certain = max(lengths) in widths and lengths.count(max(lengths)) > 2
    continues = _differs if certain else _continues
    for line in block:
        # A space in the last column is lost with the padding.
        full, spaced = len(previous) in widths, len(previous) + 1 in widths
        fits = len(line.text) <= len(previous) + 1
        if (
            (full or spaced)
            and fits
            and (continues if full else _continues)(pieces[-1][0].text[:80] + previous, line.text)
        ):
            pieces[-1][1].append(line.text if full else " " + line.text)
        else:
            pieces.append((line, [line.text]))
        previous = line.text
    return [line._replace(text="".join(texts)) if len(texts) > 1 else line for line, texts in pieces]

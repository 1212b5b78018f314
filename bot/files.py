"""Opening users' files as people really save them: gzipped, with a BOM, in UTF-16 or in Windows-1252."""

import codecs
import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from bot.encoding import STRAY_BYTES
from bot.errors import InputError

BLOCK = 1 << 17  # larger ones fall out of the processor's cache between being read and being searched
_UNPRINTABLE = re.compile("[\0\ud800-\udfff]")


def _encoding(start: bytes) -> str:
    """A log that was truncated while open starts with NULs, and a binary file with control bytes: no sign of UTF-16."""
    return json.detect_encoding(start if max(start[:4], default=0) >= ord("\t") else b"")


def decode(data: bytes) -> str:
    return data.decode(_encoding(data), STRAY_BYTES)


def utf8_blocks(stream: IO[bytes]) -> Iterator[bytes]:
    """The stream without a BOM, transcoded if it is UTF-16 or UTF-32. Other bytes pass as they are."""
    block = stream.read(BLOCK)
    encoding = _encoding(block)
    decoder = None if encoding.startswith("utf-8") else codecs.getincrementaldecoder(encoding)("replace")
    block = block.removeprefix(codecs.BOM_UTF8)
    while block:
        yield decoder.decode(block).encode() if decoder else block
        block = stream.read(BLOCK)


@contextmanager
def open_input(path: str | Path) -> Iterator[IO[bytes]]:
    """A file, or standard input for `-`, gunzipped if need be. Faults while reading become `InputError`."""
    try:
        with ExitStack() as stack:
            raw = sys.stdin.buffer if str(path) == "-" else stack.enter_context(Path(path).open("rb"))
            if isinstance(raw, io.BufferedReader) and raw.peek(2)[:2] == b"\x1f\x8b":
                yield cast(IO[bytes], stack.enter_context(gzip.open(raw)))
            else:
                yield raw
    except BrokenPipeError:
        raise
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def read_text(path: Path) -> str:
    with open_input(path) as stream:
        return decode(stream.read())


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write there ({error.strerror})") from error


def clean(text: str) -> str:
    """Text that can be printed, encoded and stored, with every line where it was."""
    is_plain = text.isascii() and "\0" not in text  # far quicker to tell than to search
    return (text if is_plain else _UNPRINTABLE.sub("\ufffd", text)).replace("\r\n", "\n")

"""UTF-8 with stray bytes, as tools on Windows write them."""

import codecs
from typing import Any

STRAY_BYTES = "windows-1252"  # for the `errors` of a decoder


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Only the bytes at fault, so that a stray one does not spoil the UTF-8 around it."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(STRAY_BYTES, _as_windows_1252)

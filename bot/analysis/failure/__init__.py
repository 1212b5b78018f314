"""The first real cause of a failure, in a log or in a post, whether or not a known problem explains it."""

import hashlib
import re

from bot.analysis.document import Document
from bot.analysis.failure.model import Failure

__all__ = ["Failure", "find_failure"]


def find_failure(document: Document) -> Failure | None:
    for line in document.lines:
        if line.kind == "log" and re.search(r"(?i)error: ", line.text):
            words = " ".join(re.findall(r"[a-z]+", line.text.lower().partition("error: ")[2]))
            fingerprint = hashlib.sha256(words.encode()).hexdigest()[:16]
            return Failure(line.number, line.text.strip()[:400], (line.number, line.number), fingerprint, True)
    return None

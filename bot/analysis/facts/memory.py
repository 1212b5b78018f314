"""What the figures in PyTorch's out-of-memory message leave to other processes."""

import re

from bot.analysis.facts.claims import Claim, Trust, settle
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Text

LEAST_GIB = 4  # a desktop and the runtime itself can take less
LEAST_SHARE = 0.25

_GIB = {"gib": 1.0, "mib": 2.0**-10, "kib": 2.0**-20, "bytes": 2.0**-30}
_SIZE = rf"(\d{{1,6}}(?:\.\d+)?) ({'|'.join(_GIB)})"
_MESSAGE = re.compile(r"out of memory\. tried to allocate.*")


def _sizes(wording: str, message: str) -> list[float]:
    return [float(number) * _GIB[unit] for number, unit in re.findall(wording.replace("#", _SIZE), message)]


def _held_by_others(message: str) -> int:
    """In GiB, or 0 if that is too little to matter, or cannot be told."""
    total = _sizes("total capac[it]+y of #", message) or _sizes("# total capacity", message)
    free = _sizes("# (?:is )?free", message)
    pytorch = sum(_sizes("# (?:is allocated by|is reserved by|reserved in total)", message))
    # In a container its own process is listed by number like any other.
    listed = sorted(size for size in _sizes(r"process \d+ has #", message) if size >= pytorch)
    own = _sizes("this process has #", message) or ([*listed, pytorch] if pytorch else [])
    others = total[0] - free[0] - own[0] if total and free and own else 0
    return round(others) if others >= LEAST_GIB and others >= LEAST_SHARE * total[0] else 0


def read_memory_of_others(text: Text) -> list[Fact]:
    found = ((_held_by_others(mention.match[0]), mention) for mention in text.find(_MESSAGE))
    return settle((Claim(f"{size} GiB", Trust.PRINTED, mention) for size, mention in found if size), limit=1)

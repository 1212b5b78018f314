"""Single values as exporters and spreadsheets spell them."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

from dateutil import parser

Fields = dict[str, Any]

_NUMBER = re.compile(r"['#]?(?:[A-Z][A-Z0-9]{0,20}-)?(\d{1,3}(?:[,.' \u00a0\u202f]\d{3}){1,5}|\d{1,18})(?:[.,]0{1,2})?")
_EXPONENT = re.compile(r"(\d)[.,](\d{1,17})[Ee]\+?(\d\d?)")
_POWERSHELL_DATE = re.compile(r"/Date\((\d{1,15})[-+\d]{0,5}\)/")
_EPOCH = re.compile(r"\d{9,10}(\.\d+)?|\d{12,13}")
_SERIAL = re.compile(r"[3-6]\d{4}(\.\d+)?")  # a spreadsheet's count of days
_EITHER_ORDER = re.compile(r"(\d\d?)[-/]\d\d?[-/]")


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """`created_at`, `createdAt` and `Created At` are one name."""
    return "#" if key.strip() == "#" else "".join(filter(str.isalnum, key.lower()))


def fields_of(value: Any) -> Fields:
    return {plain_key(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def first(fields: Fields, *names: str) -> Any:
    for name in names:
        if (value := fields.get(name)) is not None and value != "":
            return value
    return None


def whole_number(value: Any) -> int | None:
    if type(value) is int:
        return value if 0 <= value < 10**18 else None
    if isinstance(value, str) and (found := _EXPONENT.fullmatch(value.strip())):
        digits, length = found[1] + found[2], int(found[3]) + 1
        return int(digits[:length]) if len(digits) >= length > len(digits.rstrip("0")) - 1 else None  # unless rounded
    found = _NUMBER.fullmatch(str(value).strip()) if isinstance(value, str | float) else None
    return int(re.sub(r"\D", "", found[1])) if found else None


def truth(value: Any) -> bool:
    return value.strip().lower() not in ("", "false", "no", "0", "null") if isinstance(value, str) else bool(value)


def items(value: Any) -> list[Any] | None:
    """A list, be it plain, a GraphQL connection, or JSON inside a CSV cell. None for anything else."""
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError, RecursionError):
            value = json.loads(value, strict=False)
    if isinstance(value, dict):
        edges = value.get("edges")
        value = [fields_of(edge).get("node") for edge in edges] if isinstance(edges, list) else value.get("nodes")
    return value if isinstance(value, list) else None


def date_readings(value: Any) -> dict[str, str]:
    """Each way to read a date, by what comes first, as GitHub would write it. 01/02/2024 has two. No zone means UTC."""
    text = str(value)[:60].replace("UTC", "").replace("GMT", "").strip()  # the parser would take GMT+1 for -1
    if found := _POWERSHELL_DATE.fullmatch(text):
        text = found[1]
    with suppress(ValueError, OverflowError):
        if _EPOCH.fullmatch(text):
            return {"epoch": _stamp(datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC))}
        if _SERIAL.fullmatch(text):
            return {"serial": _stamp(datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86400)))}
        return {"iso": _stamp(datetime.fromisoformat(text))}
    with suppress(ValueError, OverflowError):
        if not (lead := _EITHER_ORDER.match(text)):
            return {"plain": _stamp(_parsed(text, dayfirst=bool(re.match(r"\d\d?\.", text))))}
        both = {"day": _parsed(text, dayfirst=True), "month": _parsed(text, dayfirst=False)}
        return {part: _stamp(moment) for part, moment in both.items() if getattr(moment, part) == int(lead[1])}
    return {}


def _parsed(text: str, dayfirst: bool) -> datetime:
    """The parser fills in what is missing, so a date is whole only if the filling makes no difference."""
    fillings = datetime(2000, 1, 1), datetime(2004, 3, 3)
    [moment] = {parser.parse(text, default=filling, dayfirst=dayfirst, tzinfos=_offset) for filling in fillings}
    return moment


def _offset(zone: str | None, seconds: int | None) -> int:
    if zone and seconds is None:
        raise ValueError(f"{zone} could be any of several zones")
    return seconds or 0


def _stamp(moment: datetime) -> str:
    utc = moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    return utc.isoformat(timespec="seconds") + "Z"

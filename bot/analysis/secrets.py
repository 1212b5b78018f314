"""Masking credentials in text that is about to be quoted or stored.

A secret is known by its own shape, or by what stands before it. Where in doubt, a value is masked by its key.
"""

import re
from collections.abc import Callable, Iterator

import re2

MASK = "***"

_WORD_START = r"(?:^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2}|\\[nrt])"  # also in a URL or a JSON string
_UNMISTAKABLE = (
    r"gh[pousr]_[A-Za-z0-9]{36}[\w.-]*",
    r"github_pat_\w{20,}",
    r"glpat-[\w-]{16,}",
    r"xox[abeprs]-[\w-]{10,}",
    r"(?:dckr_pat_|nvapi-)[\w-]{24,}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\\n|[\sA-Za-z0-9+/=])*(?:-----END [A-Z ]*PRIVATE KEY-----)?",
)
_AT_WORD_START = (
    r"gh[pousr]_[\w.-]{20,}",  # installation tokens may hold a whole JWT
    r"(?:hf|npm|gsk)_[A-Za-z0-9]{30,}",
    r"(?:sk-|pypi-)[\w-]{24,}",
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"AIza[\w-]{35}",
    r"[A-Za-z0-9]{40,80}AZDO[A-Za-z0-9]{4}\b",
)
_KEY = (
    r"pass(?:word|wd|phrase)|secret(?:[_-]?key(?:_base)?)?|token|credentials?|[_-](?:pat|pass|pwd|auth)"
    r"|(?:api|access|account|private|license|signing|encryption|auth|master|subscription)[_-]?key"
)
_QUOTE = r"""(?:\\*["']|&quot;|\*\*|`)"""  # or Markdown's marks around a key
_VALUE = r"""(\\+"[^\n"]*\\"|"(?:[^\n"\\]|\\.)*"|'[^\n']*'|\S+)"""

_STANDS_FOR_ONE = re.compile(
    r"(?i)none|null|nil|true|false|undefined|empty|str|string|bool|optional\[.*|\*+|[-=>|]+"
    r"|\$\{\{|\$\{?[a-z_]+\}?|\$[({].*|\$env:\w+|%\w+%|<[^<>]*>|\[[a-z_ ]*\]?|\{\w*\}?"  # a variable or a placeholder
    r"|[a-z_][a-z_.]*[(\[](?:[\"'a-z_.()\[\], ]*)|(?:self|args|os|config)\.[\w.]+"  # source code
)
_PROSE = re.compile(r"[A-Z]?[a-z]+|:.*|/etc/.*|\W+")  # "Invalid password: authentication failed", `Token::Kind`
_NO_ACCESS_TOKEN = re.compile(r".{0,7}|\d{1,10}(?:\.\d+)?(?:,.*)?|(?:[ {]|tokenizer\.).*")  # a parser's, or a model's
_HOST_AND_PORT = re.compile(r"://(?:localhost|[^:@]*\.[^:@]*):\d{1,5}[/?#,;)]")
_NO_PASSWORD = ("", "x", "x-oauth-basic", "api_token")
_CLOSING = ",;.)]}`'\"\\"

Span = tuple[int, int]
_Finder = Callable[[re.Match[str]], Span | None]


def _group(match: re.Match[str]) -> Span:
    return match.span(match.lastindex or 0)


def _url_password(match: re.Match[str]) -> Span | None:
    """It runs to the last `@`, since people leave `@` and `/` unescaped."""
    return None if _HOST_AND_PORT.match(match[0]) or match[2].startswith("sha256:") else match.span(1)


def _value(match: re.Match[str]) -> Span | None:
    """The last group, without its quotes or the punctuation that follows it."""
    start, end = _group(match)
    written = match.string[start:end]
    start += len(written) - len(inside := written.lstrip("\\\"'"))
    value = inside.rstrip("\\\"'" if inside != written else _CLOSING)
    return (start, start + len(value)) if value and not _STANDS_FOR_ONE.fullmatch(value) else None


def _keyed_value(match: re.Match[str]) -> Span | None:
    span = _value(match)
    if span is None:
        return None
    value = match.string[span[0] : span[1]]
    is_sentence = match[2].strip() == ":" and span[0] == match.start(3) and _PROSE.fullmatch(value)
    is_lexical = match[1].lower() == "token" and _NO_ACCESS_TOKEN.fullmatch(value)
    return None if is_sentence or is_lexical else span


def _option_value(match: re.Match[str]) -> Span | None:
    return None if match[1].startswith("-") else _value(match)


def _curl_user(match: re.Match[str]) -> Span | None:
    """With no real password beside it, the user's name is the token."""
    if match[2].rstrip(_CLOSING).lower() not in _NO_PASSWORD:
        return _value(match)
    return None if not match[1] or _STANDS_FOR_ONE.fullmatch(match[1]) else match.span(1)


_RULES: tuple[tuple[str, _Finder], ...] = (
    ("|".join(_UNMISTAKABLE), _group),
    (f"{_WORD_START}({'|'.join(_AT_WORD_START)})", _group),
    (r"""://[^/\s:"']*:([^\s"<>]{3,})@([\w\[][^\s@]{0,7})""", _url_password),
    (r"://([A-Za-z0-9]{32,})@", _group),
    (rf"(?i:authorization{_QUOTE}?\s*[:=]\s*{_QUOTE}?(?:bearer|basic|token)\s+)([\w.+/=~-]{{8,}})", _group),
    (r"(?i:\bbearer )([\w.+/=~-]{20,})", _group),
    (r"(?i:(?:[?&]|%26|%3F)(?:sig|jwt|key|[\w-]*(?:signature|credential|token))(?:=|%3D))([^&\s]{8,})", _group),
    (rf"(?i:({_KEY}){_QUOTE}?(?::[a-z]+)?([ \t]*(?::=|=>|=|%3D)[ \t]*|:[ \t]*)){_VALUE}", _keyed_value),
    (rf"(?i:(?:^|[^\w-])--?(?:\w[\w-]*)?(?:{_KEY})(?:[ \t]+|['\"], ?)){_VALUE}", _option_value),
    (rf"(?:\b(?:login|sshpass)\b[^\n|;&]*?[ \t]-p[ \t=]*){_VALUE}", _value),
    (r"""\bcurl\b[^\n|;]*?[ \t](?:-[a-zA-Z]*[uU]|--(?:proxy-)?user)[ \t=]*["']?([^\s:]*):(\S*)""", _curl_user),
    (rf"\b(?:echo|printf)[ \t]+(?:-n[ \t]+)?{_VALUE}[ \t]*\|[^\n|]*--(?:password-stdin|with-token)", _value),
    (rf"\b(?:ENV|setenv|setx)[ \t]+\w*(?i:{_KEY})[ \t]+{_VALUE}", _value),
    (rf"[A-Z0-9]_KEY{_QUOTE}?[ \t]*[=:][ \t]*{_QUOTE}?([\w+=-][\w+/=-]{{11,}})", _value),
    (rf"(?i:(?:{_KEY}){_QUOTE}?[ \t]*[=:][ \t]*)\[(['\"][^\n\]]{{12,}})\]", _value),
    (rf"(?i:<[\w-]*(?:{_KEY})>)([^<\s]+)</", _value),
    (r"\b(?:machine[ \t]+\S+|default)\s+login[ \t]+\S+\s+password[ \t]+(\S+)", _value),  # .netrc
    (r"""(?i:\bcookie:)[ \t]*([\w.-]+=[^\n"']+)""", _group),
    (r"\bwandb login[ \t]+(?:--\w+[ \t]+)*(\w[\w-]{19,})", _group),
)
_OPTIONS = re2.Options()
_OPTIONS.never_capture, _OPTIONS.max_mem = True, 64 << 20  # room for the automaton, which is slow once it must forget
_ANY = re2.compile("|".join(f"(?:{pattern})" for pattern, _ in _RULES).encode(), _OPTIONS)


def _spans(text: str) -> Iterator[Span]:
    for pattern, find in _RULES:
        yield from filter(None, map(find, re2.compile(pattern).finditer(text)))


def mask(text: str) -> str:
    """The text with each credential replaced. Line breaks are kept, so line numbers stay true."""
    text = (encoded := text.encode(errors="replace")).decode()
    if not _ANY.search(encoded):
        return text
    parts: list[str] = []
    position = 0
    for start, end in sorted(_spans(text)):
        if start >= position:
            parts += (text[position:start], MASK)
        parts.append("\n" * text.count("\n", max(start, position), end))
        position = max(position, end)
    return "".join((*parts, text[position:]))

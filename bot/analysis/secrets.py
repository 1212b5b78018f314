"""Masking credentials in text that is about to be quoted or stored."""

import re

import re2

MASK = "***"

_TOKENS = (
    r"\bgh[pousr]_[A-Za-z0-9_.-]{20,}",  # installation tokens may hold a whole JWT
    r"\bgithub_pat_\w{20,}",
    r"\bglpat-[\w-]{16,}",
    r"\bhf_[A-Za-z0-9]{30,}",
    r"\bsk-[\w-]{24,}",
    r"\bxox[abeprs]-[\w-]{10,}",
    r"\b(?:pypi-|npm_|dckr_pat_)[\w-]{24,}",
    r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"\bAIza[\w-]{35}",
    r"\b[A-Za-z0-9]{40,80}AZDO[A-Za-z0-9]{4}\b",
    r"\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\\n|[\sA-Za-z0-9+/=])*(?:-----END [A-Z ]*PRIVATE KEY-----)?",
)
# Here the group is the secret, and what precedes it is kept.
_VALUES = (
    r"://[^/\s:@]*:([^/\s@]{3,})@",
    r"://([A-Za-z0-9]{32,})@",
    r"(?i:authorization[\"']?\s*[:=]\s*[\"']?(?:bearer|basic|token)\s+)([\w.+/=~-]{8,})",
    r"(?i:\bbearer )([\w.+/=~-]{20,})",
    r"(?i:[?&](?:sig|signature|x-amz-signature|x-amz-credential|x-amz-security-token|token|access_token|jwt)=)([^&\s]{8,})",
    r"(?i:(?:password|passwd|secret|[_-]token|\btoken|[_-]pat|(?:api|access|account|private|secret)[_-]?key)[\"']?)"
    r"(?:=|: ?[\"']| = [\"']|: )[\"']?([\w.+/=~!@#%^-]{8,})",
    r"(?i:--(?:password|token|api-key) )([^\s$-]\S{7,})",
)
_SECRET = re2.compile("|".join((*(f"({token})" for token in _TOKENS), *_VALUES)))
_WORD = re.compile(r"[A-Z]?[a-z]+\.?")


def mask(text: str) -> str:
    """The text with each credential replaced. Line breaks are kept, so line numbers stay true."""
    text = text.encode(errors="replace").decode()
    parts: list[str] = []
    position = 0
    for match in _SECRET.finditer(text):
        start, end = match.span(match.lastindex)
        secret = text[start:end]
        if text[start - 2 : start] == ": " and _WORD.fullmatch(secret):  # "Invalid password: authentication failed"
            continue
        parts += (text[position:start], MASK + "\n" * secret.count("\n"))
        position = end
    return "".join((*parts, text[position:]))

"""Other people's text, made fit for the store."""

from bot.analysis import secrets

LONGEST_TEXT = 65_536  # as on GitHub


def stored_text(text: str) -> str:
    """PostgreSQL refuses a NUL."""
    return secrets.mask(text.replace("\0", ""))[:LONGEST_TEXT]

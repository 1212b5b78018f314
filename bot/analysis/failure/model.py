"""What a failure is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    line: int  # 1-based, counted by \n in the input as given; 0 is an issue's title
    text: str  # that line, cleaned and with secrets masked; where it only announces the message, the message follows
    excerpt: tuple[int, int]  # first and last line
    fingerprint: str  # the same for the same error under other paths, numbers and times
    specific: bool  # false for a generic line, which proves no kinship between two failures
    targets: tuple[str, ...] = ()  # the failed build targets or tests
    context: tuple[str, ...] = ()  # the excerpt's lines that are not blank, cleaned and masked

"""The errors that cross layers."""


class InputError(Exception):
    """A user's file, setting or argument is unusable. The message is one line that names the cause."""


class TryLater(Exception):
    """A transient fault: the same task may succeed after `wait` seconds (None: the caller backs off)."""

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class Refused(Exception):
    """GitHub or Azure said no, and will say so again."""

    def __init__(self, reason: str, status: int = 0, message: str = "") -> None:
        super().__init__(reason)
        self.status, self.message = status, message  # the host's own words, without the address


class NoAnswer(Exception):
    """From the LLM. `cause` is ours and may be shown anywhere; `detail` is in its own words."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, detail

"""What becomes of a job whose attempt raised."""

from typing import NamedTuple

from bot.errors import Refused, TryLater
from bot.store.database import AWAY
from bot.store.queue import Job, State

PASSING_ATTEMPTS = 16  # about four hours
UNEXPECTED_ATTEMPTS = 3
HOLDS_ITS_THREAD = 5  # attempts, about half a minute: a blip keeps the order of events, a lasting fault lets them pass
LONGEST_PAUSE = 3600
LONGEST_LIMIT = 3 * 24 * 3600


class Verdict(NamedTuple):
    state: State
    failures: int
    wait: float = 0


def is_expected(error: Exception) -> bool:
    return isinstance(error, (TryLater, Refused, *AWAY))


def verdict(job: Job, error: Exception, now: float) -> Verdict:
    if isinstance(error, TryLater) and error.wait is not None:
        if now - job.since > LONGEST_LIMIT:
            return Verdict(State.PARKED, job.failures)
        return Verdict(State.LIMITED, job.failures, min(max(error.wait, 1), LONGEST_PAUSE))
    failures = job.failures + 1
    if isinstance(error, Refused) or failures >= (PASSING_ATTEMPTS if is_expected(error) else UNEXPECTED_ATTEMPTS):
        return Verdict(State.PARKED, failures)
    state = State.WAITING if failures <= HOLDS_ITS_THREAD else State.DEFERRED
    return Verdict(state, failures, min(2**job.failures, LONGEST_PAUSE))

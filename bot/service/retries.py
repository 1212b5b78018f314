"""What becomes of a job whose attempt raised."""

from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from bot.errors import Refused, TryLater
from bot.store.database import AWAY
from bot.store.queue import Job, State
from bot.tasks.task import Task

TRANSIENT_ATTEMPTS = 16  # about four hours
UNEXPECTED_ATTEMPTS = 3
HOLDS_ITS_THREAD = 5  # attempts, about half a minute: a blip keeps the order of events, a lasting fault lets them pass
LONGEST_PAUSE = 3600
LONGEST_LIMIT = 3 * 24 * 3600


class NextTry(NamedTuple):
    state: State
    failures: int
    wait: float = 0


def is_expected(error: Exception) -> bool:
    return isinstance(error, (TryLater, Refused, *AWAY))


def next_try(job: Job, error: Exception, now: float) -> NextTry:
    commands = background = False
    with suppress(ValidationError):  # that is the attempt's error, then
        task = Task.model_validate_json(job.task)
        commands, background = task.may_hold_commands, task.background
    if isinstance(error, TryLater) and error.wait is not None:
        if now - job.since > LONGEST_LIMIT:
            return NextTry(State.PARKED, job.failures)
        state = State.DEFERRED if background else State.LIMITED
        return NextTry(state, job.failures, min(max(error.wait, 1), LONGEST_PAUSE))
    failures = job.failures + 1
    if isinstance(error, Refused) or failures >= (TRANSIENT_ATTEMPTS if is_expected(error) else UNEXPECTED_ATTEMPTS):
        return NextTry(State.PARKED, failures)
    # A command is never passed: a later one's answer would come before its own, or between its `/azp run` batches.
    state = State.WAITING if failures <= HOLDS_ITS_THREAD or commands else State.DEFERRED
    return NextTry(state, failures, min(2**job.failures, LONGEST_PAUSE))

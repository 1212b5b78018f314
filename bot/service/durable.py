"""The one module that knows DBOS. It runs each job handed to it on one worker, and one job of a thread at a time.

Its history holds only a job's id and run. What is due, and what came of it, is in the ledger (bot.store.queue).
Everything here blocks, so call it from a thread.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from bot.store.queue import Job

SLOTS = 16  # jobs at a time in one process; most of a job is waiting for GitHub
CRASHES = 8  # a job that was running whenever its worker died, this often, is taken for the cause

_APPLICATION = "triagebot"
_QUEUE = "jobs"
_WORKFLOW = "job"
_VERSION = "1"  # never change it: DBOS leaves jobs of another version where they are
_CRASHED = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"
_ENDED = ["SUCCESS", "ERROR", "CANCELLED", _CRASHED]


@dataclass
class Survey:
    """What became of jobs that were handed over."""

    executors: set[str] = field(default_factory=set)  # the workers that run some of them
    ended: list[Job] = field(default_factory=list)
    crashed: list[Job] = field(default_factory=list)


def _workflow_id(job: Job) -> str:
    return f"{job.id}#{job.run}"


class Executor:
    """This process's membership of the queue. There is at most one at a time."""

    def __init__(self, engine: sa.Engine, worker: str, execute: Callable[[str, int], None]) -> None:
        serializer = DBOSPortableJSONSerializer()

        # It has no steps: a job is safe to run twice, and records its own outcome in the ledger.
        @DBOS.workflow(name=_WORKFLOW, max_recovery_attempts=CRASHES - 1)
        def run_job(job_id: str, run: int) -> None:
            execute(job_id, run)

        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": engine.url.render_as_string(hide_password=False),
                "system_database_engine": engine,
                "application_version": _VERSION,
                "executor_id": worker,
                "serializer": serializer,
                "use_listen_notify": False,
                "enable_otlp": False,
                "log_level": "WARNING",
            }
        )
        try:
            DBOS.launch()
            DBOS.register_queue(
                _QUEUE,
                worker_concurrency=SLOTS,
                partition_concurrency=1,
                polling_interval_sec=0.1,
                on_conflict="always_update",
            )
            self._client = DBOSClient(
                system_database_engine=engine, serializer=serializer, application_name=_APPLICATION, lazy=True
            )
        except BaseException:
            DBOS.destroy(destroy_registry=True)
            raise

    def hand_over(self, connection: sa.Connection, job: Job) -> None:
        """Takes effect when the caller's transaction commits."""
        options: EnqueueOptions = {
            "workflow_name": _WORKFLOW,
            "queue_name": _QUEUE,
            "workflow_id": _workflow_id(job),
            "queue_partition_key": job.thread,
            "app_version": _VERSION,
        }
        self._client.enqueue_in_transaction(connection, options, job.id, job.run)

    def wake(self) -> None:
        DBOS.wake_queue(_QUEUE)

    def survey(self, active: Collection[Job]) -> Survey:
        statuses = DBOS.list_workflows(status=["ENQUEUED", "PENDING", _CRASHED], load_input=False, load_output=False)
        by_id = {status.workflow_id: status.status for status in statuses}
        return Survey(
            executors={status.executor_id for status in statuses if status.status == "PENDING" and status.executor_id},
            ended=[job for job in active if _workflow_id(job) not in by_id],
            crashed=[job for job in active if by_id.get(_workflow_id(job)) == _CRASHED],
        )

    def recover(self, workers: Collection[str]) -> None:
        """Give the jobs of dead workers to the living."""
        DBOS.recover_workflows(list(workers))

    def purge(self) -> None:
        while ended := DBOS.list_workflows(status=_ENDED, limit=500, load_input=False, load_output=False):
            DBOS.delete_workflows([status.workflow_id for status in ended])

    def stop(self, patience: int) -> None:
        """Take no more jobs, and wait that many seconds at most for those that run."""
        self._client.destroy()
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=patience)

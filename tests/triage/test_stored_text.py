"""PostgreSQL refuses a NUL, which logs and reports can hold."""

import aiohttp
import pytest
import sqlalchemy as sa

from bot.store import tables
from tests.support.bot import CONFIG, LINKER_LOG, Bot, only_comment
from tests.support.ci_logs import compile_error, failed, failing_tests


@pytest.fixture
async def bot(box, engine, monkeypatch):
    async with aiohttp.ClientSession() as session:
        yield Bot(box, session, engine, monkeypatch)


async def test_a_nul_in_a_jobs_log(bot, repo):
    repo.commit({CONFIG: "ci: {watch: [Nightly]}"})
    jobs = (
        compile_error(symbol="frobnicate\0_all"),
        failing_tests("tests/test_text.py::test_terminator[a\0b]", "tests/test_text.py::test_nul\0_in_its_name"),
        failed("link", LINKER_LOG.replace("big.o", "big\0.o")),
    )
    repo.run("Nightly", *jobs)
    await bot.run()
    pull = repo.open_pull()
    pull.run("CI", *jobs)
    await bot.run()
    assert only_comment(pull).count("It is tracked in") == 3


async def test_a_nul_in_the_evidence_of_a_guess(bot, repo):
    repo.commit({CONFIG: "issues: {guess: false}"})
    text = "With ROCm 6.1 the build hangs for hours at one\0 object file, and never finishes compiling."
    repo.open_issue("Build", text)
    await bot.run()
    with bot.engine.connect() as connection:
        assert "at one object file" in connection.scalar(sa.select(tables.issues.c.card))

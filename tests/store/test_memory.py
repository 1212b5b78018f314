import pytest

from bot.errors import TryLater
from bot.store import memory


def test_a_stale_worker_cannot_overwrite_its_successor(engine):
    for stale in (0, 1):
        assert memory.save(engine, 1, 7, "successor", stale) == stale + 1
        with pytest.raises(TryLater):
            memory.save(engine, 1, 7, "frozen", stale)
        assert memory.load(engine, 1, 7) == ("successor", stale + 1)

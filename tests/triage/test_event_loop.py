"""The event loop also acknowledges deliveries, so whatever people write must be parsed elsewhere."""

import threading

from markdown_it import MarkdownIt

from bot import yamlfile
from bot.issues.links import read as links
from tests.support.bot import CONFIG, OVERFLOW


async def test_nothing_that_people_write_is_parsed_on_the_event_loop(bot, box, monkeypatch):
    parsers = {"parse": MarkdownIt, "load": yamlfile, "_links": links}
    calls = set()

    def watched(name, parser):
        def call(*arguments):
            calls.add((name, threading.current_thread() is threading.main_thread()))
            return parser(*arguments)

        return call

    for name, owner in parsers.items():
        monkeypatch.setattr(owner, name, watched(name, getattr(owner, name)))
    repo = box.repository("acme/widgets", files={CONFIG: "mode: live"})
    for thread in (repo.open_issue("Link error", OVERFLOW), repo.open_pull()):
        assert "/triage why" in await bot.say(thread, "/triage help")
    assert calls == {(name, False) for name in parsers}

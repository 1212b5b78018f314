"""Patterns, tables and templates are prepared on first use, which suits `scan`. The service cannot wait for that."""

from functools import cache

from bot.analysis.analysis import conclude
from bot.analysis.reading import gather
from bot.analysis.thread import Thread
from bot.core.snapshot import Snapshot
from bot.core.storable import stored_text
from bot.library import shipped_library
from bot.model_files import load_models
from bot.triage.decide import decide

_ONE_IN = 12  # of the problems; the patterns of a single problem take a millisecond or so


@cache
def warm_up() -> None:
    """Decide on some of the problems' own examples, and throw the plans away."""
    library, classifier = shipped_library(), load_models(None).classifier
    examples = [problem.examples.match[0] for problem in library.problems.values() if problem.examples.match]
    for example in examples[::_ONE_IN]:
        body = stored_text(f"It fails on Ubuntu 24.04:\n\n```\n$ cmake --build build\n{example}\n```\n")
        thread = Thread("owner/repo", 1, "The build fails", body, "reporter")
        decide(Snapshot(thread, library, "bot"), conclude(*gather(thread, (), (), library, classifier)))

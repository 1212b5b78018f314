"""What follows from whose tracker a report is on."""

from bot.analysis import patterns
from bot.analysis.facts.model import Fact, Facts


def with_project(facts: Facts, repository: str) -> Facts:
    """`repository` is OWNER/NAME; a dump's file name is none. Nobody names a program on its own tracker."""
    owner, _, name = repository.lower().rpartition("/")
    if not owner:
        return facts
    known = {"project": [Fact(name, "form", repository, name)]}
    programs = facts.kinds["program"].values
    is_open = all(programs[fact.value].supporting for fact in facts["program"] if fact.value in programs)
    if is_open and name in programs and patterns.any_found(programs[name].mentioned, name):
        known["program"] = known["project"]
    return Facts({**facts, **known}, facts.kinds)

"""Which labels a thread should have, and which of those changes people allow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.analysis import conditions
from bot.analysis.analysis import Analysis
from bot.analysis.facts.model import FactKind
from bot.analysis.listening.symptoms import FAILURES
from bot.analysis.packs import kinds_of, shipped_packs
from bot.analysis.problem import Problem
from bot.core.actions import Action, AddLabel, Decision, RemoveLabel
from bot.core.config import Mode
from bot.core.snapshot import Snapshot

NEEDS_INFO = "needs-info"
DUPLICATE = "duplicate"
LONGEST_NAME = 50
MOST_ON_THREAD = 100


class Wanted(NamedTuple):
    key: str  # the bot's name for it
    reason: str
    only_if_it_exists: bool = False
    needs: Mode = "labels"
    literal: bool = False  # the key is the repository's name already


def for_problem(problem: Problem, reason: str) -> list[Wanted]:
    return [Wanted(key, reason) for key in (f"problem:{problem.id}", *problem.labels)]


def for_facts(analysis: Analysis, diagnosed: bool) -> Iterator[Wanted]:
    """Only on failure reports, where the machine is the subject and not a mere mention."""
    if not diagnosed and analysis.intent not in FAILURES:
        return
    facts, keys = analysis.facts, []
    for name, kind in facts.kinds.items():
        labelled = () if kind.label is None else facts[name] if kind.values else facts[name][:1]
        keys += [f"{name}:{fact.value}" for fact in labelled]
    if conditions.hold({"platform": "wsl"}, facts):
        keys.append("os:wsl")
    elif facts["os"] and not facts["os"][0].value.startswith("macos"):
        keys.append("os:windows" if facts["os"][0].value.startswith("windows") else "os:linux")
    yield from (Wanted(key, "from the reporter's environment", only_if_it_exists=True) for key in keys)


def name_for(key: str, mapping: Mapping[str, str | None], kinds: Mapping[str, FactKind] | None = None) -> str | None:
    kinds = kinds or kinds_of(shipped_packs())
    defaults = {f"{name}:*": kind.label or None for name, kind in kinds.items() if kind.label is not None}
    for table in (mapping, defaults | {"os:*": None}):
        if key in table:
            return table[key]
        for pattern in sorted(table, key=len, reverse=True):
            if pattern.endswith("*") and key.startswith(pattern[:-1]):
                name = table[pattern]
                return name and name.replace("*", key[len(pattern) - 1 :])
    return key


def _resolved(wanted: Iterable[Wanted], snapshot: Snapshot) -> Iterator[AddLabel]:
    settings, existing = snapshot.config.labels, snapshot.repo_labels
    for label in wanted:
        name = label.key if label.literal else name_for(label.key, settings.map, snapshot.library.kinds)
        if not name or len(name) > LONGEST_NAME or (snapshot.thread.is_pull and not settings.allowed_on_pull(name)):
            continue
        if existing is None or name.lower() in existing:
            yield AddLabel((existing or {}).get(name.lower(), name), False, label.reason, needs=label.needs)
        elif settings.create and not label.only_if_it_exists:
            yield AddLabel(name, True, label.reason, needs=label.needs)


def refused(snapshot: Snapshot) -> frozenset[str]:
    """Those that a person took off.

    A personal token's owner acts under the bot's login, so an event is the bot's only if the bot also noted it.
    """
    memory, present = snapshot.memory, {name.lower() for name in snapshot.thread.labels}
    names = set(memory.labels_refused | (memory.labels_placed - present))
    for name, event in snapshot.label_events.items():
        noted = name in memory.labels_removed or (not snapshot.has_store and name not in memory.labels_added)
        if not event.added and not (event.actor == snapshot.login and noted) and name not in present:
            names.add(name)
    return frozenset(names)


def _own(snapshot: Snapshot) -> frozenset[str]:
    present = snapshot.memory.labels_added & {name.lower() for name in snapshot.thread.labels}
    by_people = {name for name, event in snapshot.label_events.items() if event.actor != snapshot.login}
    return present - by_people - refused(snapshot)


def own_after(actions: Sequence[Action], snapshot: Snapshot) -> tuple[str, ...]:
    changed = {action.name.lower() for action in actions if isinstance(action, AddLabel | RemoveLabel)}
    return tuple(sorted(_own(snapshot) ^ changed))


def reconcile(wanted: Iterable[Wanted], snapshot: Snapshot, may_add: bool, may_remove: bool = True) -> Decision:
    present, taken_off = {name.lower(): name for name in snapshot.thread.labels}, refused(snapshot)
    targets: dict[str, AddLabel] = {}
    for label in _resolved(wanted, snapshot):
        targets.setdefault(label.name.lower(), label)
    stale = sorted(_own(snapshot) - set(targets)) if may_remove else ()
    missing = {name: label for name, label in targets.items() if name not in present}
    added = [label for name, label in missing.items() if name not in taken_off and may_add]
    return Decision(
        [
            *(RemoveLabel(present[name], "it no longer applies") for name in stale),
            *added[: MOST_ON_THREAD - len(present)],
        ],
        [
            f"A person removed the label {one.name}, so it stays off."
            for name, one in missing.items()
            if name in taken_off
        ],
    )

"""Which labels a thread should have, and which of those changes people allow."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.analysis import conditions
from bot.analysis.analysis import Analysis
from bot.analysis.intent import FAILURES
from bot.analysis.problem import Problem
from bot.policy.actions import AddLabel, Plan, RemoveLabel
from bot.policy.snapshot import Snapshot

NEEDS_INFO = "needs-info"
DUPLICATE = "duplicate"
LONGEST_NAME = 50
MOST_ON_THREAD = 100
_DEFAULT_MAP: dict[str, str | None] = {"gpu:*": "*", "rocm:*": "ROCm *", "card:*": None, "os:*": None}


class Wanted(NamedTuple):
    key: str  # the bot's name for it
    reason: str
    only_if_it_exists: bool = False


def for_problem(problem: Problem, reason: str) -> list[Wanted]:
    return [Wanted(key, reason) for key in (f"problem:{problem.id}", *problem.labels)]


def for_facts(analysis: Analysis, diagnosed: bool) -> Iterator[Wanted]:
    """Only on failure reports, where the machine is the subject and not a mere mention."""
    if not diagnosed and analysis.intent not in FAILURES:
        return
    facts, keys = analysis.facts, []
    for fact in facts["gpu"][:1]:
        card, bracket, _ = fact.shown.partition(" (")
        keys += [f"gpu:{fact.value}", *[f"card:{card}"] * bool(bracket)]
    keys += [f"rocm:{fact.value}" for fact in facts["rocm"][:1]]
    if conditions.hold({"platform": "wsl"}, facts):
        keys.append("os:wsl")
    elif facts["os"] and not facts["os"][0].value.startswith("macos"):
        keys.append("os:windows" if facts["os"][0].value.startswith("windows") else "os:linux")
    yield from (Wanted(key, "from the reporter's environment", only_if_it_exists=True) for key in keys)


def name_for(key: str, mapping: Mapping[str, str | None]) -> str | None:
    for table in (mapping, _DEFAULT_MAP):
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
        name = name_for(label.key, settings.map)
        if not name or len(name) > LONGEST_NAME or (snapshot.thread.is_pull and not settings.allowed_on_pull(name)):
            continue
        if existing is None or name.lower() in existing:
            yield AddLabel((existing or {}).get(name.lower(), name), False, label.reason)
        elif settings.create and not label.only_if_it_exists:
            yield AddLabel(name, True, label.reason)


def _standing(snapshot: Snapshot) -> tuple[set[str], set[str]]:
    """The labels that are the bot's own, and those that a person took off.

    A personal token's owner acts under the bot's login, so an event is the bot's only if the bot also noted it.
    """
    memory, events = snapshot.memory, snapshot.label_events
    present = {name.lower() for name in snapshot.thread.labels}
    added = set(memory.labels_added)
    refused = set(memory.labels_refused | (memory.labels_placed - present))
    for name, event in events.items():
        ours = event.actor == snapshot.login and (
            name in memory.labels_removed or (not snapshot.has_store and name not in added)
        )
        if not event.added and not ours and name not in present:
            refused.add(name)
    own = {name for name in added & present if name not in events or events[name].actor == snapshot.login}
    return own - refused, refused


def reconcile(wanted: Iterable[Wanted], snapshot: Snapshot, plan: Plan, may_add: bool, may_remove: bool = True) -> None:
    """Adds the label actions to the plan."""
    own, refused = _standing(snapshot)
    present = {name.lower(): name for name in snapshot.thread.labels}
    targets: dict[str, AddLabel] = {}
    for label in _resolved(wanted, snapshot):
        targets.setdefault(label.name.lower(), label)
    plan.memory = plan.memory.model_copy(update={"labels_refused": frozenset(refused)})
    for name in sorted(own - set(targets)) if may_remove else ():
        plan.actions.append(RemoveLabel(present[name], "it no longer applies"))
    own &= set(targets)
    room = MOST_ON_THREAD - len(present)
    for name, label in targets.items():
        if name in refused and name not in present:
            plan.reasons.append(f"A person removed the label {label.name}, so it stays off.")
        elif name not in present and may_add and room > 0:
            plan.actions.append(label)
            own.add(name)
            room -= 1
    plan.own_labels = tuple(sorted(own))

"""The one place where the mode applies: all else decides as if it were live."""

from dataclasses import replace

from bot.core.actions import Plan
from bot.core.config import MODES
from bot.core.snapshot import Snapshot


def restricted(plan: Plan, snapshot: Snapshot) -> Plan:
    allowed = MODES[: MODES.index(snapshot.mode) + 1]
    if "live" in allowed:
        return plan
    return replace(
        plan,
        actions=[action for action in plan.actions if action.needs in allowed],
        withheld=[action for action in plan.actions if action.needs not in allowed],
        # Nobody was asked or told, so no answer is awaited and no announcement owed.
        memory=plan.memory.but(requested=snapshot.memory.requested, confirmed=snapshot.memory.confirmed),
    )

"""The analysis's diagnoses, as maintainers and the configuration overrule them."""

from dataclasses import replace

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.core.snapshot import Snapshot


def corrected(analysis: Analysis, snapshot: Snapshot) -> list[Diagnosis]:
    found = {diagnosis.problem.id: diagnosis for diagnosis in analysis.diagnoses}
    for id_, diagnosis in found.items():
        if id_ in snapshot.memory.wrong:
            found[id_] = replace(diagnosis, recognised=False, reason="a maintainer marked it wrong")
        elif diagnosis.recognised and snapshot.thread.is_pull:
            found[id_] = replace(diagnosis, recognised=False, reason="a pull request's text is not a report")
        elif diagnosis.recognised and diagnosis.basis == "classifier" and not snapshot.config.issues.guess:
            found[id_] = replace(diagnosis, recognised=False, reason="this repository keeps guesses private")
    found |= {id_: analysis.if_known[id_] for id_ in snapshot.memory.known if id_ in analysis.if_known}
    return sorted(found.values(), key=lambda diagnosis: (not diagnosis.recognised, diagnosis.basis != "maintainer"))

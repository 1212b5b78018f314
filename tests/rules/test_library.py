"""Every shipped problem against its own examples, and against the standard for the library."""

import json

import pytest

from bot import catalogue
from bot.analysis.packs import shipped_homes, shipped_packs
from bot.errors import InputError
from bot.library import own_rules, parse_problem, shipped_files, shipped_library
from tests.support.service import CHECKOUT

REFERENCE = CHECKOUT.parent / "shared/reference/problems.json"
DESCRIBED = {file.stem for file in (CHECKOUT / "models/examples/problems").iterdir()}  # the classifier's own examples


@pytest.mark.parametrize("file", shipped_files(), ids=lambda file: file.stem)
def test_problem(file):
    """A step with no example has to be given to a report that says nothing."""
    problem = parse_problem(file.read_bytes(), file.name)
    assert problem.model_dump() == shipped_library().problems[file.stem].model_dump()
    assert list(catalogue.faults(problem, shipped_library())) == []
    assert problem.examples.match or problem.id in DESCRIBED
    assert problem.examples.no_match
    assert len({*problem.sources, *(step.link for step in problem.steps if step.link)}) >= 2
    assert [step.text for step in problem.steps if not catalogue.is_chosen(step, problem, shipped_library())] == []


@pytest.mark.parametrize("name", [name for pack in shipped_packs().values() for name in pack.steps])
def test_a_shared_step_is_chosen_by_its_example(name):
    problem = parse_problem(f"{{format: 3, id: mine, title: Mine, steps: [use: {name}]}}".encode(), name)
    assert catalogue.is_chosen(problem.steps[0], problem, shipped_library())


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs the evaluation data")
def test_every_problem_of_the_reference_is_shipped():
    assert {problem["id"] for problem in json.loads(REFERENCE.read_text())} <= set(shipped_library().problems)


def test_a_pack_lets_only_its_own_problems_go_unread():
    for name, pack in shipped_library().packs.items():
        assert {shipped_homes().get(id_) for id_ in pack.auto_reply} <= {name}
    assert shipped_library().auto_reply_guessed == {"link-relocation-overflow", "cupy-rocm-incompatible", "build-hang"}


@pytest.mark.parametrize(
    ("pack", "fault"),
    [(b"auto_reply: [nope]", "there is no problem 'nope'"), (b"auto_reply_guessed: [nope]", "but not in 'auto_reply'")],
)
def test_a_wrong_list_is_refused(pack, fault):
    with pytest.raises(InputError, match=fault):
        own_rules({"zeta/pack.yaml": pack})


def test_links_name_the_tracker_that_holds_the_thread():
    """ROCm/ROCm was renamed, and its name is meant for another repository."""
    files = (CHECKOUT / "rules").rglob("*.*")
    assert [file.name for file in files if b"github.com/rocm/rocm/" in file.read_bytes().lower()] == []

import pytest

from bot.analysis import commands
from bot.analysis.analysis import conclude
from bot.analysis.classifier import Classifier
from bot.analysis.clues import in_opening
from bot.analysis.document import parse
from bot.analysis.listening.sentences import blames_the_projects_recipe, regression_in
from bot.library import shipped_library

LOCKED_OUT = "\n```\nUnable to open /dev/kfd read-write: Permission denied\n```\n"


def read(title, said):
    clues = in_opening(parse(title, f"MI210, Debian 12.{LOCKED_OUT}{said}"), shipped_library(), Classifier())
    return conclude(clues, commands=commands.parse("/triage why"))


@pytest.mark.parametrize(
    ("said", "worked"),
    [
        ("Everything was fine on 7.1.1. With 7.2.0 it dies.", "7.1.1"),
        ("It fails with 2.9, but worked with 2.8.", "2.8"),
        ("My workflows work on 6.4.3, and crash on 7.0.0.", "6.4.3"),
        ("After upgrading the driver it hangs.", ""),
        ("It used to work.", ""),
        ("I bisected it to abc1234.", ""),
        ("abc1234 is the first bad commit.", ""),
        ("### First Bad Commit\n\n_No response_", None),
        ("Since vLLM 0.2.5 the model does not fit.", ""),
        ("The card is supported since 24.6.1.", None),
        ("It works with 7.0 but not with 6.4.", None),
        ("It never worked on 6.2.", None),
        ("This is not a regression.", None),
        ("Not a kernel regression.", None),
        ("It is not working with 3.3.", None),
        ("None of the builds worked on 6.1.", None),
        ("It no longer works.", ""),
        ("My logistic regression crashes.", None),
        ("The Dockerfile that I used to build it is attached.", None),
        ("A batch of 1.5 GB works fine.", None),
    ],
)
def test_whether_an_earlier_version_worked_and_which(said, worked):
    regression = regression_in(parse("Trouble", said))
    assert (regression and regression.worked) == worked


@pytest.mark.parametrize(
    ("title", "said", "solved"),
    [
        ("(Solved) No access", "", True),
        ("No access", "Edit: nvm, figured it out.", True),
        ("No access", "Update: resolved by a new login.", True),
        ("No access", "For whoever finds this: I logged out and in, and it works now.", True),
        ("No access", "It said\n`PermissionError: /dev/kfd`.\nA fresh login did the trick.", True),
        ("No access - STILL NOT RESOLVED", "", False),
        ("No access, never really SOLVED", "", False),
        ("No access: RESOLVED for others, but not here", "", False),
        ("No access", "The driver issue is resolved, this is a new one.", False),
        ("Can this be SOLVED", "", False),
        ("No access", "Tools:\n- pyenv\n- nvm", False),
        ("No access", "I cannot list the card, never mind train on it.", False),
        ("No access", "Never mind the warning above.", False),
        ("No access", "Edit: fixed a typo.", False),
        ("No access", "Resolved: no", False),
        ("No access", "I thought the problem was solved.", False),
        ("No access", "The first issue is solved, but this one remains.", False),
        ("No access", "As root it works now. How do I do without sudo?", False),
    ],
)
def test_whether_its_author_says_that_it_is_over(title, said, solved):
    assert read(title, said).is_solved == solved


@pytest.mark.parametrize(
    ("said", "tried"),
    [
        ("I tried joining the render group.", {"permissions"}),
        ("Joining the render group had no effect.", {"permissions"}),
        ("I did not see any change after I rebooted.", {"reboot"}),
        ("Nothing I tried helped, a reboot included.", {"reboot"}),
        ("I haven\u2019t had time to try a reboot.", set()),
        ("I tried a reboot, not the render group.", {"reboot"}),
        ("I haven't rebooted or touched the render group.", set()),
        ("I never ran `usermod -aG render me`.", set()),
        ("I already rebooted, but have not added myself to the render group.", {"reboot"}),
        ("I already rebooted and haven't yet tested the render group idea.", {"reboot"}),
        ("I tried a reboot, though not joining the render group.", {"reboot"}),
        ("I have yet to try the render group, and the error persists.", set()),
        ("Should I run `usermod -aG render me`?", set()),
        ("Tried:\n- a reboot\n\nNot tried so far:\n- `usermod -aG render me`", {"reboot"}),
    ],
)
def test_only_what_was_done_counts_as_tried(said, tried):
    report = read("No access", said)
    assert set(report.account.tried) == tried
    assert any(step.kind == "permissions" for step in report.diagnoses[0].advice.steps) or "permissions" in tried


@pytest.mark.parametrize(
    ("title", "said", "is_projects"),
    [
        ("Dockerfile.gpu does not build", "", True),
        ("Our team's Dockerfile does not build", "", False),
        ("The Dockerfile I wrote does not build", "", False),
        ("Dockerfile does not build", "This is my own Dockerfile.", False),
    ],
)
def test_whose_recipe_a_title_blames(title, said, is_projects):
    assert blames_the_projects_recipe(parse(title, said)) == is_projects

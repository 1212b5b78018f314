import pytest

from bot.analysis.advice import advise
from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.listening.heard import Heard
from bot.analysis.patterns import SearchText
from bot.errors import InputError
from bot.library import parse_problem, shipped_library


def problem(advice):
    return parse_problem(f"id: mine\ntitle: Mine\n{advice}".encode(), "mine.yaml")


def told(advice, report=""):
    heard = Heard(shipped_library(), SearchText(report.encode()), extract([parse("", report)]))
    return [step.text for step in advise(problem(advice), heard).steps]


@pytest.mark.parametrize(
    ("advice", "fault"),
    [
        ("steps: [{use: no-such-step}]", "no steps.yaml has the step 'no-such-step'"),
        ("steps: [{kind: reboot}]", "a step needs a 'text'"),
        ("steps: [{text: 'Use {gpuu}.'}]", "{gpuu} is no kind of fact"),
        ("steps: [{text: Post it., asks: weather}]", "unknown question 'weather'"),
        ("steps: [{text: Go., also: [{colour: red}]}]", "unknown fact 'colour'"),
        ("steps: [{text: Go., link: 'javascript:alert(1)'}]", "link"),
        ("steps: [{text: Go.}]\nadvice: [{text: Stay.}]", "either 'steps' or"),
        ("", "needs 'steps'"),
        ("advice: [{txt: Go.}]", "unknown key 'advice.0.txt'"),
        ("format: 3\nadvice: [{text: Go.}]", "unknown key 'advice'"),
    ],
)
def test_a_fault_in_a_step_is_named(advice, fault):
    with pytest.raises(InputError) as error:
        problem(advice)
    assert fault in str(error.value)


def test_an_unknown_value_drops_a_step_but_not_format_1s_advice():
    steps = "steps: [{text: 'Use {gpu}.', group: a}, {text: 'Look in ${home}.', group: a}]"
    assert (told(steps, "I have an RX 7900 XTX."), told(steps)) == (["Use gfx1100."], ["Look in ${home}."])
    steps = "steps: [{text: 'Use {gpu|yours}.'}]"
    assert (told(steps, "I have an RX 7900 XTX."), told(steps)) == (["Use gfx1100."], ["Use yours."])
    assert told("advice: [{text: 'Use {gfx} in {braces}.'}]") == ["Use gfxNNNN in {braces}."]


def test_a_reporters_value_cannot_leave_its_code_span_or_mention_anyone():
    [step] = told("steps: [{text: 'Run `{build_command}`.'}]", "```\n$ cmake -DA=`id` -DB=@alice ..\n```")
    assert (step.count("`"), "@" in step, "cmake -DA=" in step) == (2, False, True)

import pytest

from bot.analysis.document import parse
from bot.analysis.facts import extract

CARD = "GPU 0 has a total capacity of 80.00 GiB of which 1.00 GiB is free. "


@pytest.mark.parametrize(
    ("figures", "held"),
    [
        (CARD + "Of the allocated memory 9.00 GiB is allocated by PyTorch", ["70 GiB"]),
        (CARD + "Of the allocated memory 50.00 GiB is allocated by PyTorch, and 27.00 GiB is reserved by PyTorch", []),
        (CARD + "Process 7 has 79.00 GiB memory in use. Of the allocated memory 40.00 GiB is allocated by PyTorch", []),
        (CARD + "Process 7 has 49.00 GiB memory in use. this process has 30.00 GiB memory in use.", ["49 GiB"]),
        (CARD, []),
    ],
)
def test_what_other_processes_hold(figures, held):
    post = parse("It stops", f"```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB. {figures}\n```")
    assert [fact.value for fact in extract([post])["memory_of_others"]] == held

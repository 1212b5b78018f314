import pytest

from bot.analysis.document import parse


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("hipcc can't find cmath, so no file will compile.", "prose"),
        ("sudo python picks up the GPU, plain python does not.", "prose"),
        ("pip install .", "log"),
        ("docker build -t the-image .", "log"),
        ("sudo apt install rocm", "log"),
    ],
)
def test_a_sentence_may_begin_with_a_commands_name(text, kind):
    assert [line.kind for line in parse("", text).lines] == [kind]

import base64

import pytest

from bot.errors import InputError
from bot.settings import from_environment

PEM = "-----BEGIN EXAMPLE-----\nbm90IGEga2V5\n-----END EXAMPLE-----"
ESCAPED = PEM.replace("\n", "\\n")


@pytest.mark.parametrize("text", [PEM, ESCAPED, f'"{ESCAPED}"', base64.encodebytes(PEM.encode()).decode()])
def test_the_private_key_is_read_however_a_host_keeps_it(text):
    assert from_environment({"GITHUB_PRIVATE_KEY": text}).private_key == PEM


def test_repositories_are_patterns_in_any_case():
    settings = from_environment({"TRIAGEBOT_REPOSITORIES": "Acme/*, other/tool"})
    assert [settings.serves(name) for name in ("ACME/widgets", "other/tool", "other/toolbox")] == [True, True, False]


def test_an_empty_variable_is_unset_and_each_bad_one_is_named():
    assert from_environment({"PORT": " "}).port == 8080
    with pytest.raises(InputError, match=r"^PORT: .*; TRIAGEBOT_MODE: .*'shadow', 'labels' or 'live'$"):
        from_environment({"PORT": "http", "TRIAGEBOT_MODE": "loud"})

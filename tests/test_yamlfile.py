import pytest

from bot import yamlfile
from bot.core.config import Config
from bot.errors import InputError
from bot.library import parse_problem

CLEAN = "mode: live\nci:\n  retries: 2\n  pipelines: [Linux CI, Café CI]\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{last}'] * 9)}]\n" for last, name in zip("abcdefgh", "bcdefghi", strict=True)
)


def config(data):
    return yamlfile.load(Config, data, "triagebot.yml")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
        f"```yaml\n{CLEAN}```\n".encode(),
        CLEAN.replace(": ", ":\xa0").encode(),
        f"---\n{CLEAN}labels:\n".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(data):
    assert config(data) == config(CLEAN.encode())
    assert config(data).ci.pipelines == ("Linux CI", "Café CI")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ci: {retrys: 1}", "unknown key 'ci.retrys' (did you mean 'retries'?)"),
        ("mode: loud", "mode: Input should be 'shadow', 'labels' or 'live'"),
        ("mode: shadow\nmode: live", "line 2: the key 'mode' is repeated"),
        ("ci:\n\tretries: 1", "not tabs"),
        ("ci: {pipelines: ['a, b']}", "ci.pipelines.0"),
        ("- live", "expected 'key: value' lines"),
        ("format: 2", "format"),
        ("mode: !!python/object/apply:print [1]", "could not determine a constructor"),
        ("\nmode: !!bool x", "line 2: the value is no valid bool"),
        ("mode: !!int ''", "no valid int"),
        ("mode: !!set x", "expected a mapping"),
        (BOMB, "once its aliases are expanded"),
        ("a: " + "[" * 50 + "]" * 50, "nested more than 20 deep"),
        ("#" * 200_000, "larger than the limit of 128 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError) as raised:
        config(text.encode())
    assert cause in str(raised.value)


def test_a_release_stays_a_version():
    problem = parse_problem(b"id: ab\ntitle: t\nadvice: [{text: t}]\nfixed_in: {rocm: 7.10}", "ab.yaml")
    assert problem.fixed_in == {"rocm": "7.10"}


@pytest.mark.parametrize(
    ("pattern", "cause"), [(r"\w+", "literal text"), ("a(?!b)", "not an RE2"), (r"a(\w\d\s){999}\w{999}", "too costly")]
)
def test_a_bad_pattern_is_refused(pattern, cause):
    with pytest.raises(InputError, match=cause):
        parse_problem(
            f"id: ab\ntitle: t\nadvice: [{{text: t}}]\nsignatures: [{{match: '{pattern}'}}]".encode(), "ab.yaml"
        )

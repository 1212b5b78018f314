"""A bad record is named and skipped; a bad file costs one line."""

import gzip
import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import InputError
from bot.history.dumps import formats, read_dumps
from tests.support.dumps import as_csv, as_lines, read, rest_issue

GOOD = [json.dumps({"number": number, "title": "A", "body": "b"}) for number in (1, 2)]


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"number": 3, "title": "cut', "the record is cut short"),
        ("{", "the record is cut short"),
        ("{'number': 3}", "expecting property name"),
        ("warning: rate limit", "not valid JSON"),
        ("2025 was a year", "expected an object"),
        ("[1, 2, 3]", "expected an object"),
        ("null", "not null"),
        ('{"number": "three", "title": "A"}', "the issue number is 'three'"),
        ('{"number": true, "title": "A"}', "the issue number is True"),
        ('{"title": "A", "body": "b"}', "no issue number"),
        ('{"number": 3, "title": "A", "body": ["b"]}', "the body is a list"),
        ('{"number": 3}', "neither a title nor a body"),
        ('{"message": "API rate limit exceeded"}', "API rate limit exceeded"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_goes_on(tmp_path, bad, cause, position):
    threads, [fault] = read(tmp_path, "\n".join([*GOOD[:position], bad, *GOOD[position:]]) + "\n")
    assert [thread.number for thread in threads] == [1, 2]
    assert fault.startswith(f"a.json, line {position + 1}: ")
    assert cause in fault


def test_an_indented_array_goes_on_after_a_broken_element(tmp_path):
    text = json.dumps([rest_issue(1), rest_issue(2, "broken"), rest_issue(3)], indent=2).replace('"broken"', "broken")
    threads, [fault] = read(tmp_path, text)
    assert [thread.number for thread in threads] == [1, 3]
    assert fault.startswith(f"a.json, line {json.dumps(rest_issue(1), indent=2).count(chr(10)) + 3}: ")


def test_an_interrupted_download_keeps_what_came(tmp_path):
    threads, faults = read(tmp_path, json.dumps([rest_issue(1), rest_issue(2)])[:-40])
    assert (len(threads), faults) == (1, ["a.json, line 1: not valid JSON: the record is cut short"])


def test_csv_faults_name_the_line_where_the_row_starts(tmp_path):
    threads, faults = read(tmp_path, 'number,title,body\n1,A,"two\nlines"\n2,B,x,y\n3,C,c\n4,D,"open\n5,E,e\n')
    assert [thread.number for thread in threads][:2] == [1, 3]
    assert faults == [
        "a.json, line 4: 4 cells under 3 headings; is a quote missing?",
        "a.json, line 6: a quote is never closed, so this row runs to the end of the file",
    ]


@pytest.mark.parametrize("date", ["yesterday", "10:30", "12", "Jan 2025", "31/31/2025", "2025-01-31 09:30 IST"])
def test_a_bad_date_loses_only_the_date(tmp_path, date):
    [thread], [fault] = read(tmp_path, as_lines([rest_issue(1, created_at=date)]))
    assert (thread.created_at, f"'{date}' is not a date" in fault) == ("", True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "a.json: the file is empty"),
        (b"[]", "no issue or pull request"),
        (b"[ 10%] Building\nninja: build stopped\n", "use `triagebot scan`"),
        (b"PK\x03\x04rest", "a zip archive or a workbook"),
        (gzip.compress(GOOD[0].encode())[:20], "ended before"),
        (b'{"a": 1}\n' * 5000, "line 1: neither a title nor a body"),
    ],
    ids=["empty", "no issues", "log", "zip", "cut gzip", "other data"],
)
def test_nothing_readable_is_one_line(tmp_path, content, cause):
    (tmp_path / "a.json").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_dumps([tmp_path / "a.json"], pytest.fail)


def test_a_missing_file_stops_the_run(tmp_path):
    (tmp_path / "a.json").write_text(GOOD[0])
    with pytest.raises(InputError, match=r"gone\.json: No such file"):
        read_dumps([tmp_path / "a.json", tmp_path / "gone.json"], pytest.fail)


@pytest.mark.parametrize(
    ("limit", "form", "cause"),
    [("MAX_FILE", as_lines, "more than 1 MB unpacked"), ("MAX_PIECE", as_lines, "line 1 is longer than 1 MB"),
     ("MAX_PIECE", as_csv, "more than 1 MB; split it")],
)  # fmt: skip
def test_input_past_a_limit_is_refused(tmp_path, monkeypatch, limit, form, cause):
    monkeypatch.setattr(formats, limit, 1 << 20)
    with pytest.raises(InputError, match=cause):
        read(tmp_path, gzip.compress(form([rest_issue(1, body="x" * (3 << 20))]).encode()))


def test_nuls_and_lone_surrogates_are_replaced(tmp_path):
    [thread], _ = read(tmp_path, r'{"number": 1, "title": "a\u0000", "body": "\ud83d \ud83d\ude00"}')
    assert (thread.title, thread.body) == ("a\ufffd", "\ufffd \U0001f600")


def assert_usable(folder, content):
    try:
        threads, faults = read(folder, content)
    except InputError as refusal:
        threads, faults = None, [str(refusal)]
    assert all("a.json" in fault and b"\n" not in fault.encode() for fault in faults)
    assert threads is None or len({(thread.repo, thread.number) for thread in threads}) == len(threads) > 0
    for thread in threads or ():
        assert b"\0" not in "".join([thread.repo, thread.title, thread.url, *thread.labels]).encode()
        for post in (thread, *thread.comments):
            assert b"\0" not in "".join([post.body, post.author, post.association, post.created_at]).encode()


_KEYS = [
    *rest_issue(1),
    "issue",
    "payload",
    "comment",
    "action",
    "issue_url",
    "login",
    "name",
    "nodes",
    "edges",
    "repo",
]
_leaves = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "\0", "\ud800", "7", "[1", "a\nb"])
)
_json = st.recursive(
    _leaves, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(_KEYS), inner), max_leaves=6
)


@seed(7)
@settings(max_examples=200, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(_KEYS), _json, max_size=3))
def test_any_value_in_any_field_is_read_or_named(tmp_path_factory, changes):
    assert_usable(tmp_path_factory.getbasetemp(), json.dumps([rest_issue(1) | changes, changes]))


@seed(7)
@settings(max_examples=200, deadline=None, database=None)
@given(st.sampled_from([as_lines, as_csv, json.dumps]), st.integers(0, 900), st.integers(0, 40), st.binary(max_size=6))
def test_any_damage_is_read_or_named(tmp_path_factory, form, start, length, junk):
    data = form([rest_issue(1), rest_issue(2)]).encode()
    assert_usable(tmp_path_factory.getbasetemp(), data[:start] + junk + data[start + length :])


@pytest.mark.parametrize("form", [as_lines, as_csv, json.dumps])
def test_too_many_records_are_refused_and_none_is_silently_dropped(tmp_path, monkeypatch, form):
    monkeypatch.setattr(formats, "MAX_RECORDS", 2)
    assert len(read(tmp_path, form([rest_issue(1), rest_issue(2)]))[0]) == 2
    with pytest.raises(InputError, match="more than 2 records"):
        read(tmp_path, form([rest_issue(1), rest_issue(2), rest_issue(3)]))

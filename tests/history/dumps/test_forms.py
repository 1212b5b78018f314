"""Every form of one history gives the same threads."""

import gzip
import io
import json
import sys

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.analysis.thread import Thread
from bot.history.dumps import read_dumps
from tests.support.dumps import REPO, SITE, as_csv, as_gh, as_lines, read, rest_issue

ISSUES = [
    rest_issue(1, 'Café: "hipcc", again; why?', 'Log:\n\n```\n{"a": [1]}\n[section]\n  error: no\n```\n'),
    rest_issue(2, "No body", None),
    rest_issue(3, "Übersetzung", "tab\there | there"),
]


def expected(issues):
    return [
        Thread(
            REPO, issue["number"], issue["title"], issue["body"] or "", "reporter", issue["created_at"], "NONE",
            labels=("bug", "needs info"), url=f"{SITE}/issues/{issue['number']}",
        )
        for issue in issues
    ]  # fmt: skip


def events(issues):
    push = {"type": "PushEvent", "repo": {"name": REPO}, "payload": {"size": 1}}
    opened = [{"type": "IssuesEvent", "repo": {"name": REPO}, "payload": {"issue": issue}} for issue in issues]
    return as_lines([push, *opened])


FORMS = {
    "lines": as_lines,
    "lines with blank rows": lambda issues: "\n \n" + as_lines(issues).replace("\n", "\n\n"),
    "lines with commas": lambda issues: as_lines(issues).replace("\n", ",\n"),
    "array": json.dumps,
    "indented array": lambda issues: json.dumps(issues, indent=2, ensure_ascii=False),
    "array of a record a line": lambda issues: "[\n" + ",\n".join(map(json.dumps, issues)) + "\n]",
    "arrays back to back": lambda issues: json.dumps(issues[:1]) + json.dumps(issues[1:]) + "[]",
    "slurped pages": lambda issues: json.dumps([issues[:1], issues[1:]]),
    "jq's objects": lambda issues: "\n".join(json.dumps(issue, indent=2) for issue in issues),
    "gh, newest first": lambda issues: json.dumps([as_gh(issue) for issue in reversed(issues)]),
    "search": lambda issues: json.dumps({"total_count": 3, "items": issues}),
    "graphql": lambda issues: json.dumps({"data": {"repository": {"issues": {"nodes": list(map(as_gh, issues))}}}}),
    "capital keys": lambda issues: as_lines({key.title(): value for key, value in one.items()} for one in issues),
    "events": events,
    "webhooks": lambda issues: as_lines({"action": "opened", "issue": issue} for issue in issues),
    "csv": as_csv,
    "csv with semicolons": lambda issues: "sep=;\n" + as_csv(issues, ";", str.title),
    "tsv under a caption": lambda issues: "Open issues\n\n" + as_csv(issues, "\t", str.upper) + "\t\t\n",
    "csv twice over": lambda issues: as_csv(issues[:1]) + as_csv(issues[1:]),
}
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\r\n", "\n").replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a bom": lambda text: text.encode("utf-16-le"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_threads(tmp_path, form, saved):
    assert read(tmp_path, SAVED[saved](FORMS[form](ISSUES))) == (expected(ISSUES), [])


_pieces = st.sampled_from(["\n", "\n\n", "[name]", '"', ",", ";", "\t", "{", "}", '{"title": 1}', "number,title", " "])
_text = st.lists(_pieces | st.text(st.characters(codec="utf-8", exclude_characters="\0\r"), max_size=8)).map("".join)


@seed(7)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.tuples(_text, _text), min_size=1, max_size=3), st.sampled_from(list(FORMS)))
def test_any_text_survives_any_form(tmp_path_factory, texts, form):
    issues = [rest_issue(n, title.strip(), f"It says {body}") for n, (title, body) in enumerate(texts, 1)]
    assert read(tmp_path_factory.getbasetemp(), FORMS[form](issues)) == (expected(issues), [])


def test_a_folder_is_searched_for_dumps(tmp_path):
    for name, issue in zip(["1.json", "deep/2.JSON", "deep/3.jsonl"], ISSUES, strict=True):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(issue, indent=1))
    (tmp_path / "._1.json").write_bytes(b"\0\5\26\7")
    (tmp_path / "picture.png").write_bytes(b"\x89PNG")
    assert read_dumps([tmp_path], pytest.fail) == expected(ISSUES)


def test_standard_input_may_be_gzipped(monkeypatch):
    packed = io.BufferedReader(io.BytesIO(gzip.compress(b'{"number": 5, "title": "Hangs"}')))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(packed))
    assert read_dumps(["-"], pytest.fail) == [Thread("stdin", 5, "Hangs", "")]


@pytest.mark.parametrize("form", ["lines", "array", "csv"])
def test_a_pasted_log_of_megabytes_is_kept_whole(tmp_path, form):
    issues = [rest_issue(1, body="é compiling\n" * 200_000), rest_issue(2)]
    assert read(tmp_path, FORMS[form](issues)) == (expected(issues), [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2025-01-31 10:30:00+01:00", "2025-01-31T09:30:00Z"),
        ("2025-01-31 09:30:00 UTC", "2025-01-31T09:30:00Z"),
        ("2025-01-31 04:00:00 -0530", "2025-01-31T09:30:00Z"),
        ("1/31/2025 9:30 PM", "2025-01-31T21:30:00Z"),
        ("31.01.2025 09:30", "2025-01-31T09:30:00Z"),
        ("31/Jan/25 12:30 AM", "2025-01-31T00:30:00Z"),
        ("01.02.2025", "2025-02-01T00:00:00Z"),
        ("2025/02/01 09:30", "2025-02-01T09:30:00Z"),
        ("05/05/2025", "2025-05-05T00:00:00Z"),
        ("Fri Jan 31 2025 10:30:00 GMT+0100", "2025-01-31T09:30:00Z"),
        ("Jan 31, 2025", "2025-01-31T00:00:00Z"),
        ("1738315800", "2025-01-31T09:30:00Z"),
        ("/Date(1738315800000)/", "2025-01-31T09:30:00Z"),
        ("45688.5", "2025-01-31T12:00:00Z"),
    ],
)
def test_dates_as_spreadsheets_write_them(tmp_path, written, meant):
    [thread], faults = read(tmp_path, f"number;title;created\n1;A;{written}\n")
    assert (thread.created_at, faults) == (meant, [])


def test_one_clear_date_settles_its_column(tmp_path):
    threads, _ = read(tmp_path, "number,title,created\n1,A,01/02/2025\n2,B,31/01/2025\n")
    assert [thread.created_at[:10] for thread in threads] == ["2025-01-31", "2025-02-01"]


def test_a_stray_byte_spoils_no_other_record(tmp_path):
    dump = '[{"number": 1, "title": "Café"},\n{"number": 2, "title": "na?ve"}]'.encode().replace(b"?", b"\xef")
    (tmp_path / "a.json").write_bytes(dump)
    assert [thread.title for thread in read_dumps([tmp_path / "a.json"], pytest.fail)] == ["Café", "naïve"]


def test_ambiguous_dates_are_not_guessed(tmp_path):
    threads, [fault] = read(tmp_path, "number,title,created\n2,A,01/02/2025\n1,B,02/01/2025\n")
    assert [(thread.number, thread.created_at) for thread in threads] == [(2, ""), (1, "")]
    assert fault.startswith("a.json, line 2: '01/02/2025' could be day first or month first")


def test_numbers_and_columns_of_other_trackers(tmp_path):
    rows = (
        'Issue key,Summary,Labels,Labels\nHIP-7,A,bug,gpu\n"1,204",B,,\n#9,C,,\n12.0,D,,\n1.205E+03,E,,\n1.2E+03,F,,\n'
    )
    threads, faults = read(tmp_path, rows)
    assert ([thread.number for thread in threads], threads[0].labels) == ([7, 1204, 9, 12, 1205], ("bug", "gpu"))
    assert faults == ["a.json, line 7: the issue number is '1.2E+03', not a whole number"]

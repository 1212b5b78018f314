import gzip
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from bot.cli import main

LOG = (
    "[1/2] Building CXX object a.o\nFAILED: a.o\na.cpp:3:1: error: unknown type name 'café_t'\nninja: build stopped.\n"
)


@pytest.fixture
def scan(tmp_path, monkeypatch, capsys):
    def run(*arguments, stdin=b""):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["triagebot", "scan", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "data",
    [
        LOG.encode(),
        LOG.encode("utf-8-sig"),
        LOG.replace("\n", "\r\n").encode("utf-16"),
        LOG.encode("utf-16-le"),
        LOG.encode("cp1252"),
        gzip.compress(LOG.encode("utf-16")),
    ],
    ids=["utf-8", "bom", "powershell", "utf-16-le", "cp1252", "gzip"],
)
def test_a_log_reads_the_same_however_it_was_saved(scan, data):
    code, out, _ = scan("--format", "jsonl", stdin=data)
    record = json.loads(out)

    assert (code, record["path"], record["status"], record["problems"], record["retry"]) == (
        0,
        "-",
        "failed",
        [],
        False,
    )
    assert [record["failure"][key] for key in ("line", "text", "excerpt", "targets")] == [
        3,
        "a.cpp:3:1: error: unknown type name 'café_t'",
        [3, 3],
        ["a.o"],
    ]


def test_folders_and_archives_give_a_record_for_each_log(scan, tmp_path):
    (tmp_path / "logs/.git").mkdir(parents=True)
    (tmp_path / "logs/.git/HEAD").write_text("ref")
    (tmp_path / "logs/a.log").write_text("BUILD SUCCESSFUL in 2s\n")
    (tmp_path / "logs/core").write_bytes(bytes(range(32)) * 200)
    with zipfile.ZipFile(tmp_path / "logs/run.zip", "w") as archive:
        archive.writestr("job/1_Build.txt", LOG)

    code, out, err = scan("logs", "--format", "jsonl")

    assert [(record["path"], record["status"]) for record in map(json.loads, out.splitlines())] == [
        ("logs/a.log", "passed"),
        ("logs/run.zip/job/1_Build.txt", "failed"),
    ]
    assert (code, err) == (0, "triagebot: logs/core: not a text file\n1 failed, 1 passed\n")


def test_text_gives_the_problem_and_hides_secrets_and_escapes(scan):
    log = b"fatal: unable to access 'https://me:hunter2secret@example.org/\x07': Could not resolve host: example.org\n"

    _, out, _ = scan("-", stdin=log)

    assert out.startswith("-: failed at line 1\n  fatal: unable to access 'https://me:***@example.org/ '")
    assert "(ci-network-failure, line 1)" in out
    assert "Re-run: yes" in out
    assert "hunter2" not in out + scan("--format", "jsonl", stdin=log)[1]


def test_own_rules_are_added(scan, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/licence.yaml").write_text(
        "{id: licence, title: No licence, signatures: [match: all seats taken], advice: [text: Wait.], retry: true}"
    )

    record = json.loads(scan("--rules", "rules", "--format", "jsonl", stdin=b"lmgrd: all seats taken\n")[1])

    assert (record["problems"][0]["id"], record["problems"][0]["public"], record["retry"]) == ("licence", True, True)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.log", "No such file"),
        ("empty", "holds no files"),
        ("big.gz", "limit of 1 MB"),
        ("a.png", "not a text"),
    ],
)
def test_bad_input_gets_one_line_and_the_rest_goes_on(scan, tmp_path, name, cause):
    (tmp_path / "empty").mkdir()
    (tmp_path / "big.gz").write_bytes(gzip.compress(b"a line\n" * 300_000))
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)) * 9)
    (tmp_path / "good.log").write_text(LOG)

    code, out, err = scan(name, "good.log", "--max-unpacked", "1")

    assert code == 2
    assert out.startswith("good.log: failed at line 3")
    assert err.startswith(f"triagebot: {name}: ")
    assert cause in err.split("\n")[0]


def test_the_advice_comes_before_a_short_excerpt_without_long_names(scan):
    name = "_ZN2ck" + "16tensor_operation" * 12
    error = f"ld: a.o: relocation R_X86_64_32 against `{name}' can not be used when making a shared object; recompile with -fPIC"  # noqa: E501

    _, out, _ = scan("-", stdin="\n".join((error, *[f">>> referenced by {name}"] * 25)).encode())

    lines = out.splitlines()
    assert lines[1].endswith("…' can not be used when making a shared object; recompile with -fPIC")
    assert lines[2].startswith("  Known problem: ")
    assert len(lines) < 24
    assert name[:50] not in out


def test_only_a_jobs_log_is_told_that_a_re_run_is_useless(scan):
    assert "Re-run" not in scan("-", stdin=b"[  12.000000] BUG: kernel NULL pointer dereference, address: 0\n")[1]
    assert "Re-run: no" in scan("-", stdin=f"{LOG}##[error]Process completed with exit code 1.".encode())[1]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's full device")
def test_a_full_disk_is_named_in_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "bot", "scan"]
        done = subprocess.run(command, input=LOG.encode(), stdout=full, stderr=subprocess.PIPE, check=False)

    assert (done.returncode, done.stderr) == (2, b"triagebot: No space left on device\n")


def test_reports_are_read_inside_an_archive_also_after_a_broken_one(scan, tmp_path):
    report = '<?xml version="1.0" encoding="utf-16"?>\n<testsuite>\n<testcase classname="Café" name="Opens"><failure/>'
    with zipfile.ZipFile(tmp_path / "results.zip", "w") as archive:
        archive.writestr("cut.xml", report)
        archive.writestr("whole.xml", f"{report}</testcase></testsuite>".encode("utf-16"))

    code, out, err = scan("results.zip", "--format", "jsonl")

    record = json.loads(out)
    assert (record["status"], record["tests"], record["failure"]["line"]) == ("failed", ["Café.Opens"], 3)
    assert code == 2
    assert "cut.xml: the test report is not whole" in err

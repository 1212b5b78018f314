from bot.library import parse_problem, shipped_library
from tests.support.terminal import triagebot


def test_list_and_show(tmp_path):
    assert "gpu-hang " in triagebot(tmp_path, {}, "rules", "list").stdout
    shown = triagebot(tmp_path, {}, "rules", "show", "gpu-hang").stdout
    assert parse_problem(shown.encode(), "shown").model_dump() == shipped_library().problems["gpu-hang"].model_dump()
    assert "did you mean 'gpu-hang'?" in triagebot(tmp_path, {}, "rules", "show", "gpu-hnag").stderr


def test_check_names_every_fault(tmp_path):
    (tmp_path / "a.yaml").write_text("id: aa\ntitle: A\nstepps: []")
    (tmp_path / "b.yml").write_text(
        "id: bb\ntitle: B\nadvice: [{text: B}]\nsignatures: [{match: sealed table}]\n"
        "examples: {match: [open table], no_match: [a sealed table]}"
    )
    done = triagebot(tmp_path, {}, "rules", "check", ".")
    assert done.returncode == 2
    assert "a.yaml: unknown key 'stepps' (did you mean 'steps'?)" in done.stderr
    assert "bb: should match, but gives nothing: 'open table'" in done.stderr
    assert "bb: should not match: 'a sealed table'" in done.stderr

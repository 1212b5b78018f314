from bot import shipped, yamlfile
from bot.analysis.problem import Problem
from bot.library import problem_files, shipped_library


def test_shipped_problems_load_as_if_they_had_been_checked():
    files = problem_files(shipped.folder("rules") / "problems")
    checked = [yamlfile.load(Problem, file.read_bytes(), file.name) for file in files]

    assert list(shipped_library().problems.values()) == checked

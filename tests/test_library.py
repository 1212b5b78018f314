import ast
import re

from tests.support.service import CHECKOUT


def test_the_engine_names_no_vendor():
    """Comments and docstrings may give examples; code may not."""
    readers = ("analysis/facts/",)
    format_1 = ("analysis/problem_formats.py", "analysis/description.py", "history/training/examples.py")
    examples = ("demo/", "cli/init.py")
    naming = set()
    for file in (CHECKOUT / "bot").rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
        if re.search(r"(?i)rocm|\bamd|radeon", ast.unparse(tree)):
            naming.add(file.relative_to(CHECKOUT / "bot").as_posix())

    assert {name for name in naming if not name.startswith((*readers, *format_1, *examples))} == set()

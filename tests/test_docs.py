"""The manual says what the product does."""

import re

import pytest

from bot import catalogue, yamlfile
from bot.cli import SUBCOMMANDS
from bot.core.config import Config
from bot.library import parse_problem, shipped_library
from bot.manual.command_table import with_current_table
from tests.support.service import CHECKOUT
from tests.support.terminal import triagebot

DOCS = CHECKOUT / "docs"
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", CHECKOUT / "models/README.md", *sorted(DOCS.glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def first_yaml(name):
    return re.search(r"(?s)```yaml\n(.*?)```", read(DOCS / name))[1].encode()


def test_generated_pages_are_current():
    assert read(DOCS / "problems.md") == catalogue.as_markdown(shipped_library()), "run make docs"
    assert read(DOCS / "commands.md") == with_current_table(read(DOCS / "commands.md")), "run make docs"


def test_the_examples_of_the_formats_work():
    config = yamlfile.load(Config, first_yaml("configuration.md"), "example")
    assert (config.mode, len(config.routes)) == ("live", 3)
    for page in ("configuration.md", "replies.md", "ci.md"):
        config = yamlfile.load(Config, first_yaml(page), page)
        assert list(config.unknown_names(shipped_library().problems, shipped_library().kinds)) == []
    problem = parse_problem(first_yaml("writing-problems.md"), "example")
    assert list(catalogue.faults(problem, shipped_library().extended([problem]))) == []


def test_the_manual_has_every_key_of_the_configuration():
    sections = {name: type(getattr(Config(), name)) for name in ("labels", "issues", "ci")}
    keys = [f"{name}.{key}" for name, section in sections.items() for key in section.model_fields]
    keys += Config.model_fields.keys() - sections
    assert [key for key in keys if f"`{key}`" not in read(DOCS / "configuration.md")] == []


def test_the_list_in_markdown_takes_a_repositorys_own_problems(tmp_path):
    (tmp_path / "own.yaml").write_bytes(first_yaml("writing-problems.md"))
    listed = triagebot(tmp_path, {}, "rules", "list", "--format", "markdown", "--rules", ".").stdout
    assert "Pack `repository`:\n`kernel-cache-read-only`\n" in listed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", read(target))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in read(PAGES[0])] == []


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_help_has_an_example(tmp_path, name):
    assert re.search(rf"Example:.*triagebot {name}", triagebot(tmp_path, {}, name, "--help").stdout, re.DOTALL)

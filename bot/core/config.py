"""A repository's `.github/triagebot.yml`."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from bot.analysis.conditions import checked_conditions
from bot.analysis.patterns import Patterns
from bot.analysis.problem import Names
from bot.core import markup
from bot.yamlfile import Strict

PATH = ".github/triagebot.yml"
RULES_PATH = ".github/triagebot"
DEFAULT_LIST = "default"  # in `auto_reply`, the packs' own

Mode = Literal["shadow", "labels", "live"]
MODES: tuple[Mode, ...] = ("shadow", "labels", "live")
Label = Annotated[str, Field(min_length=1, max_length=50)]
# YAML reads `6` as a number, and one name needs no brackets.
_listed = BeforeValidator(lambda value: [str(value)] if isinstance(value, str | int) else value)
_bare = BeforeValidator(lambda value: value.removeprefix("@") if isinstance(value, str) else value)
Login = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,38}$"), _bare]
LoginOrTeam = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,38}(/[A-Za-z0-9_.-]{1,100})?$"), _bare]
Answers = Annotated[tuple[Annotated[str, Field(coerce_numbers_to_str=True)], ...], _listed]
Pipelines = Annotated[tuple[Annotated[str, Field(pattern=r"^[^,\r\n]*[^,\s][^,\r\n]*$")], ...], BeforeValidator(
    lambda value: [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value
)]  # fmt: skip


class Section(Strict):
    @model_validator(mode="before")
    @classmethod
    def _empty_keys_are_unset(cls, data: object) -> object:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}
        return data


class Labels(Section):
    map: dict[str, Label | None] = Field(default_factory=dict)
    """The bot's name for a label to this repository's, or to null for none. A `*` in both carries the rest over.

    The bot's names: `problem:ID`, `build`, `install`, `runtime`, `ci`, `needs-info`, `duplicate`, `os:linux`,
    `os:windows`, `os:wsl`, and `KIND:VALUE` for a fact, such as `gpu:gfx942`, `card:MI300X` or `rocm:6.4.1`.
    """
    create: bool = True
    """Create a missing label for a problem, a request or a duplicate. Other labels are used only if they exist."""
    pull_requests: Names = ("problem:*",)
    """The repository's labels that may go on pull requests, where a label can start CI. `*` is a wildcard."""

    def allowed_on_pull(self, name: str) -> bool:
        return any(fnmatchcase(name.lower(), pattern.lower()) for pattern in self.pull_requests)


class Issues(Section):
    auto_reply: Names = (DEFAULT_LIST,)
    """Shipped problems whose reply needs no reader. `*` is a wildcard, and `default` the packs' short list.

    `"!ID"` leaves one out.
    """
    llm: Literal["none", "drafts", "review"] | None = None
    """With `drafts` the operator's LLM writes drafts; with `review` it also releases and holds the rules' replies.

    Default: `review` in a public repository, `none` in a private one.
    """
    llm_guidance: str = Field(default="", max_length=1000)
    """A few lines that tell the LLM about this project."""
    ask: bool = True
    """Ask for what a failure report lacks."""
    guess: bool = True
    """Say the classifier's confident guesses in public."""
    mention_related: bool = False
    """Mention earlier issues that show the same specific error line."""
    notices: Names = ()
    """Labels of the issues that announce a known problem. A report of the same is pointed to its notice."""
    label_only: Names = ()
    """Problems that get their labels, and no comment."""
    remind_after: int | None = Field(default=None, ge=1, le=365)
    """Days after which a reporter who has not answered a request is reminded, once. Default: no reminder."""


class When(Section):
    """All keys must hold. Any further key is a kind of fact, with a condition as in a problem file."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[str, Field(coerce_numbers_to_str=True)]] = Field(init=False)

    field: dict[str, Answers] = Field(default_factory=dict)
    """A heading of the issue form, and its answer or a list of answers. `*` is a wildcard."""
    title: Patterns = ()
    """A pattern, or a list of which one must match."""
    body: Patterns = ()
    """The same, for the opening post."""
    problem: Names = ()
    """The id of a problem that the issue shows, or a list of them. `*` is a wildcard."""
    workflow: Names = ()
    """For an issue that `ci.watch` opened: the name of a workflow or pipeline that fails. `*` is a wildcard."""

    @property
    def facts(self) -> dict[str, str]:
        return self.__pydantic_extra__

    @model_validator(mode="after")
    def _checked(self) -> "When":
        checked_conditions(self.facts)
        return self


class Route(Section):
    when: When = When()
    """Without it: every new issue."""
    labels: Annotated[tuple[Label, ...], _listed] = ()
    """The repository's own names."""
    assign: Annotated[tuple[Login, ...], _listed, Field(max_length=10)] = ()
    notify: Annotated[tuple[LoginOrTeam, ...], _listed, Field(max_length=20)] = ()
    """People and teams to mention, each once on an issue."""

    @model_validator(mode="after")
    def _leads_somewhere(self) -> "Route":
        if not (self.labels or self.assign or self.notify):
            raise ValueError("a route needs labels, assign or notify")
        return self


class Ci(Section):
    explain: bool = True
    """Comment on a pull request whose checks fail."""
    retries: int = Field(default=1, ge=0, le=5)
    """Automatic re-runs for each job and commit."""
    retry_also: Names = ()
    """Problems to re-run that by default are only explained, such as `ci-disk-full`."""
    retry_flaky: bool = False
    """Re-run flaky failures too, within `retries`."""
    watch: Names = ()
    """Workflows and pipelines whose failures on the default branch get an issue. `*` is a wildcard."""
    issues_per_day: int = Field(default=5, ge=0, le=50)
    """The most issues that `watch` opens in 24 hours."""
    outage_after: int = Field(default=5, ge=2)
    """Pause re-runs when the pull requests of this many authors fail alike within an hour."""
    pipelines: Pipelines = ()
    """Azure pipelines that `/triage ci` starts, beside those seen on recent pull requests."""
    groups: dict[str, Pipelines] = Field(default_factory=dict)
    """Names for sets of pipelines, as in `/triage ci rocm`."""
    test_reports: Names = ()
    """Artifacts that hold JUnit or TRX reports, to be read beside a failed job's log. `*` is a wildcard."""
    summary_jobs: Names = ()
    """Further jobs that only sum up others, and are folded. `*` is a wildcard."""


class Config(Section):
    """triagebot's settings for one repository."""

    format: Literal[1] = 1
    """The version of this file format."""
    mode: Mode | None = None
    """`shadow` writes nothing, `labels` only labels, `live` everything. Default: the operator's choice."""
    labels: Labels = Labels()
    issues: Issues = Issues()
    ci: Ci = Ci()
    packs: Names | None = None
    """The shipped packs to use. Default: all. The repository's own are always used."""
    disabled_problems: Names = ()
    """Shipped problems to switch off here."""
    routes: tuple[Route, ...] = Field(default=(), max_length=500)
    """Every route that fits a new issue applies."""
    replies: dict[
        Annotated[str, Field(pattern=r"^[\w-]{1,40}$")], Annotated[str, Field(min_length=1, max_length=10_000)]
    ] = Field(default_factory=dict)
    """Markdown for `/triage reply NAME`. `{author}` and `{KIND}` stand for the reporter and a fact of the report."""

    @property
    def teams(self) -> list[str]:
        """Those that routes and saved replies mention."""
        names = {name.lower() for route in self.routes for name in route.notify}
        return sorted(name for name in names.union(*map(markup.mentioned, self.replies.values())) if "/" in name)

    def unknown_names(self, problems: Collection[str], kinds: Collection[str]) -> Iterator[str]:
        """A line for each name that should be a problem's or a kind of fact, and is not."""
        routed = [id_ for route in self.routes for id_ in route.when.problem if "*" not in id_]
        listed = [id_.removeprefix("!") for id_ in self.issues.auto_reply if "*" not in id_ and id_ != DEFAULT_LIST]
        lists = {"disabled_problems": self.disabled_problems, "ci.retry_also": self.ci.retry_also}
        in_issues = {"issues.label_only": self.issues.label_only, "issues.auto_reply": listed}
        for key, ids in (lists | in_issues | {"routes": routed}).items():
            yield from (f"{key}: no problem has the id {_hinted(id_, problems)}" for id_ in ids if id_ not in problems)
        for key in dict.fromkeys(key for route in self.routes for key in route.when.facts if key not in kinds):
            yield f"routes: `when` has no key or kind of fact {_hinted(key, [*When.model_fields, *kinds])}"


def _hinted(name: str, known: Collection[str]) -> str:
    return f"'{name}'." + "".join(f" Did you mean '{near}'?" for near in get_close_matches(name, known, 1))


def quietest(*modes: Mode) -> Mode:
    return min(modes, key=MODES.index)

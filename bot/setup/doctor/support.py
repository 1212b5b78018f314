"""Whether the support tables have kept up with the releases that reporters name."""

from collections import defaultdict
from collections.abc import Iterator

from bot.analysis.conditions import version_of
from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.signatures import Library
from bot.core.config import RULES_PATH
from bot.hosts.blocking import BlockingGitHub
from bot.setup.doctor.observation import Observation, warn

RECENT_ISSUES = 100
FEWEST_REPORTS = 2  # one may be a slip, or some other program's version


def examine(reader: BlockingGitHub, repo: str, library: Library) -> Iterator[Observation]:
    named: dict[str, dict[int, str]] = defaultdict(dict)
    for issue in reader.get(f"/repos/{repo}/issues", state="all", per_page=RECENT_ISSUES):
        if "pull_request" not in issue:
            facts = extract([parse(issue["title"], issue["body"] or "")], library.kinds)
            for file, release in library.support.unknown_releases(facts):
                named[file.product][issue["number"]] = release
    for product, releases in named.items():
        if len(releases) >= FEWEST_REPORTS:
            checked, newest = library.support.files[product].checked, max(releases.values(), key=version_of)
            yield warn(
                f"The support tables of {checked} are older than {library.kinds[product].name or product} {newest}, "
                f"which reporters name ({', '.join(f'#{number}' for number in sorted(releases)[-3:])}).",
                f"Update triagebot, or add the release in {RULES_PATH}/support.yaml.",
            )

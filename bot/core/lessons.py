"""What a repository's maintainers taught, as part of its library."""

from collections.abc import Mapping

from bot.analysis.signatures import Library
from bot.core.snapshot import Fix


def with_fixes(library: Library, fixes: Mapping[str, Fix]) -> Library:
    """So that a report from the fixed release or a later one is told of a possible regression."""
    fixed = ((library.problems[id_], fix) for id_, fix in fixes.items() if id_ in library.problems)
    return library.extended(
        [one.model_copy(update={"fixed_in": one.fixed_in | {fix.product: fix.version}}) for one, fix in fixed]
    )

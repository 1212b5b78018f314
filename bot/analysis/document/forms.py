"""The headings of issue forms, from rules/forms.yaml."""

from functools import cache, lru_cache

from bot import shipped

MAX_HEADING = 100
SHORTEST_NEAR_MATCH = 10  # CPU and GPU are one letter apart
NEAR = 90


@cache
def answer_kinds() -> dict[str, str]:
    """For each field that holds a fact, the kind of that fact."""
    answers = shipped.table("forms.yaml")["answers"]
    return {heading.lower(): kind for kind, headings in answers.items() for heading in headings}


@cache
def known_fields() -> tuple[str, ...]:
    return (*answer_kinds(), *(heading.lower() for heading in shipped.table("forms.yaml")["others"]))


@lru_cache(maxsize=1024)
def known_field(heading: str) -> str | None:
    """The listed field that a heading names, allowing for a slip in spelling."""
    name = heading.strip("*_:? \t").lower()
    if name in known_fields():
        return name
    if len(name) < SHORTEST_NEAR_MATCH or name[-1].isdigit():  # "ROCm Version 6" is an answer
        return None
    from rapidfuzz import fuzz, process  # `scan` loads this module, and never gets here

    near = process.extractOne(name, known_fields(), scorer=fuzz.ratio, score_cutoff=NEAR)
    # A slip keeps the first letter; "CPU Version" and "GCC Version" are different questions.
    return near[0] if near and near[0][:2] == name[:2] else None

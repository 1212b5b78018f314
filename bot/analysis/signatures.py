"""The signature library: every problem's patterns, matched in one pass over a chunk of text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from bot.analysis import conditions, patterns
from bot.analysis.facts.model import Facts
from bot.analysis.failure.tools import Tools, shipped_tools
from bot.analysis.packs import COMMON, Pack, Question, kinds_of, shipped_homes, shipped_packs, support_of
from bot.analysis.patterns import PatternSet as PatternSet
from bot.analysis.patterns import SearchText
from bot.analysis.problem import Problem, Signature
from bot.analysis.support import Support

HITS_PER_PATTERN = 20  # in one chunk: a log can repeat a line without end


@dataclass(frozen=True)
class Hit:
    problem: Problem
    signature: Signature
    line: int
    text: str
    span: tuple[int, int]  # of the match, within `text`

    @property
    def is_firm(self) -> bool:
        return not (self.signature.hedged or self.signature.warning)


class Library:
    def __init__(
        self, problems: Iterable[Problem], tools: Tools | None = None, packs: Mapping[str, Pack] | None = None
    ) -> None:
        self.tools = tools or shipped_tools()
        self.packs = packs or shipped_packs()
        self.kinds = kinds_of(self.packs)
        self.problems = {problem.id: problem for problem in problems}
        self.auto_reply = frozenset(id_ for pack in self.packs.values() for id_ in pack.auto_reply)
        self.auto_reply_guessed = frozenset(id_ for pack in self.packs.values() for id_ in pack.auto_reply_guessed)
        self._owners: dict[str, list[tuple[Problem, Signature]]] = {}
        for problem in self.problems.values():
            for signature in problem.signatures:
                self._owners.setdefault(signature.match, []).append((problem, signature))

    @cached_property
    def support(self) -> Support:
        return support_of(self.packs)

    @cached_property
    def questions(self) -> dict[str, dict[str, Question]]:
        """By topic, as each pack words it."""
        topics = (topic for pack in reversed([*self.packs.values()]) for topic in pack.questions)
        return {
            topic: {name: pack.questions[topic] for name, pack in self.packs.items() if topic in pack.questions}
            for topic in topics
        }

    @cached_property
    def question_groups(self) -> dict[str, list[str]]:
        groups = [pack.question_groups for pack in self.packs.values()]
        return {name: [topic for other in groups for topic in other.get(name, ())] for own in groups for name in own}

    @cached_property
    def by_conditions(self) -> list[Problem]:
        return [problem for problem in self.problems.values() if problem.has_conditions]

    @cached_property
    def _all(self) -> PatternSet:
        return PatternSet(self._owners)

    @cached_property
    def _firm(self) -> PatternSet:
        firm = (pattern for pattern, owners in self._owners.items() if not all(s.hedged for _, s in owners))
        return PatternSet(firm)

    @cached_property
    def _hedged(self) -> PatternSet:
        hedged = (pattern for pattern, owners in self._owners.items() if any(s.hedged for _, s in owners))
        return PatternSet(hedged)

    def extended(self, added: Sequence[Problem], removed: Set[str] = frozenset()) -> "Library":
        """With a repository's own problems, which replace shipped ones of the same id."""
        if not added and not removed:
            return self
        problems = (problem for problem in (*self.problems.values(), *added) if problem.id not in removed)
        return Library(problems, self.tools, self.packs)

    def applies(self, pack: str, text: SearchText, facts: Facts) -> bool:
        signs = self.packs[pack].applies
        return signs is None or signs.shown_by(text, facts)

    def is_foreign(self, problem: Problem, facts: Facts) -> bool:
        """Whether it is a shipped problem of one vendor's hardware, and the report is about another's."""
        signs = self.packs[shipped_homes().get(problem.id, COMMON)].applies
        return bool(signs and facts.rule_out(signs.backend))

    def admits(self, signature: Signature, text: SearchText, facts: Facts) -> bool:
        """Whether the rest of the text, and the environment, let a hit of this signature count."""
        return (
            all(map(text.has, signature.needs))
            and not any(map(text.has, signature.absent))
            and (not signature.pack or self.applies(signature.pack, text, facts))
            and conditions.hold(signature.when, facts)
        )

    def is_inventory(self, field: str) -> bool:
        return any(words.lower() in field for pack in self.packs.values() for words in pack.inventory_fields)

    def hits(
        self, chunk: bytes, first_line: int, most: int = HITS_PER_PATTERN, hedged: bool = True, titled: bool = False
    ) -> list[Hit]:
        """The chunk must hold whole lines. The hedged signatures are loose, and take most of the time."""
        chunk, first_line = (chunk, first_line) if titled else (b"\n" + chunk, first_line - 1)  # as in `SearchText`
        matched = (self._all if hedged else self._firm).matches(chunk)
        owners = (owner for pattern in matched for owner in self._owners[pattern] if hedged or not owner[1].hedged)
        hits = (hit for owner in owners for hit in islice(_hits(*owner, chunk, first_line), most))
        return sorted(hits, key=lambda hit: hit.line)

    def hedged_hits(self, chunk: bytes, most: int) -> list[Hit]:
        chunk = b"\n" + chunk
        owners = (owner for pattern in self._hedged.matches(chunk) for owner in self._owners[pattern])
        return [hit for owner in owners if owner[1].hedged for hit in islice(_hits(*owner, chunk, -1), most)]


def _hits(problem: Problem, signature: Signature, chunk: bytes, line: int) -> Iterator[Hit]:
    position = 0
    while position < len(chunk) and (match := patterns.compiled(signature.match).search(chunk, position)):
        start = chunk.rfind(b"\n", 0, match.start()) + 1
        end = chunk.find(b"\n", match.end())
        end = len(chunk) if end < 0 else end
        line += chunk.count(b"\n", position, start)
        if not (signature.unless and patterns.compiled(signature.unless).search(chunk[start:end])):
            before, upto, text = (chunk[start:stop].decode(errors="replace") for stop in (*match.span(), end))
            yield Hit(problem, signature, line, text, (len(before), len(upto)))
        position, line = end + 1, line + 1


def has_literal(pattern: str) -> bool:
    """A pattern without literal text passes the prefilter for every chunk, and slows every scan."""
    return not PatternSet([pattern]).likely(b"")

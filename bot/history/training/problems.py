"""Fitting the classifier of described problems: on written examples, weakly labelled issues and corrections."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from bot.analysis.classifier import ProblemModel
from bot.analysis.description import BLOCKS
from bot.analysis.document import Document, parse
from bot.analysis.facts import extract
from bot.analysis.linear import NEVER, Floats, LinearModel
from bot.analysis.posts import diagnose
from bot.analysis.signatures import Library
from bot.analysis.thread import Thread
from bot.history.training import fitting
from bot.history.training.corrections import Correction
from bot.history.training.examples import HELD_OUT, NONE, UNCLEAR, Written
from bot.history.training.fitting import Figures, Flags

PRECISION = 0.96  # a margin over 19 in 20
LOWEST_THRESHOLD = 0.5
LEAST_RIGHT = 3  # guesses above the common threshold, for a problem to share it
DOUBT = 0.03  # of 50 problems, some will fall a little short by chance
LEAST_AUTHORS = 3
PLENTY = 30  # examples of one problem
PADDINGS = (3, 0, 5, 7)  # lines added to each copy of a written report
MOST_ISSUES = 10_000  # the newest
STRENGTH = 60.0  # scikit-learn's C
WEAK, CORRECTED = 0.15, 3.0  # importance, beside 1 for a written example or an issue of no known problem
NEGLIGIBLE = 0.02  # a smaller weight is stored as 0, which keeps the file small


@dataclass(frozen=True)
class Example:
    document: Document
    author: str
    problems: frozenset[str]
    importance: float = 1.0
    judged: bool = True  # it counts towards thresholds and figures
    corrections: Mapping[str, bool] = field(default_factory=dict)


class Trained(NamedTuple):
    model: ProblemModel
    figures: list[Figures]  # by cross-validation, on the examples that no signature explains
    examples: list[Example]
    confidences: Floats  # of those examples, by models that had not seen them


def _by_signature(document: Document, author: str, library: Library) -> Example:
    """With the matched lines hidden, what is left to learn is how people describe the problem."""
    diagnoses, _ = diagnose([document], extract([document], library.kinds), library)
    problems = frozenset(diagnosis.problem.id for diagnosis in diagnoses if diagnosis.recognised)
    if problems:
        hits = library.hits("\n".join(line.text for line in document.lines).encode(errors="replace"), 0)
        # A hedged signature may have matched the very description that is to be learnt.
        hidden = {hit.line for hit in hits if not hit.signature.hedged}
        document = Document("", tuple(line for place, line in enumerate(document.lines) if place not in hidden))
    return Example(document, author, problems, WEAK if problems else 1.0, judged=not problems)


def _written(written: Written) -> Iterator[Example]:
    """Each report bare, and padded. Only the first padded copy is judged, so that a report counts once."""
    for title, body, id_ in written.reports:
        choose = random.Random(title)
        for copy, count in enumerate(PADDINGS):
            padding = choose.sample(written.padding, min(count, len(written.padding)))
            document = parse(title, "\n\n".join((body, *padding)))
            yield Example(document, f"written {title}", frozenset({id_} - {NONE}), judged=copy == 0)


def _examples(
    written: Written, threads: Sequence[Thread], corrections: Sequence[Correction], library: Library
) -> Iterator[Example]:
    yield from _written(written)
    corrected: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for correction in corrections:
        corrected[correction.title, correction.body][correction.problem] = correction.positive
    for place, ((title, body), verdicts) in enumerate(corrected.items()):
        example = _by_signature(parse(title, body), f"corrected {place}", library)
        yield replace(example, corrections=verdicts)
    # By title, since the database keeps a corrected issue's body masked and cut.
    titles = {title for title, _ in corrected}
    issues = [thread for thread in threads if not thread.is_pull and thread.title not in titles][-MOST_ISSUES:]
    for issue, author in zip(issues, fitting.authors_of([issue.author for issue in issues]), strict=True):
        verdict = written.verdicts.get((issue.repo.lower(), issue.number))
        if verdict not in (HELD_OUT, UNCLEAR):
            example = _by_signature(parse(issue.title, issue.body), author, library)
            yield replace(example, problems=frozenset({verdict} - {NONE})) if verdict and example.judged else example


def _boosts(truths: Flags) -> Floats:
    """Where a problem has few examples, they and its look-alikes weigh more, so that one threshold suits all."""
    return np.asarray(np.clip(PLENTY / np.maximum(truths.sum(axis=0), 1), 1, 4))


def _thresholds(confidences: Floats, truths: Flags, judged: Flags) -> Iterator[float]:
    """A problem has too few examples for a threshold of its own: it takes the common one, unless it fails there."""
    common = fitting.threshold_for(confidences[judged], truths[judged], PRECISION, LOWEST_THRESHOLD)
    lowest = common if common < NEVER else LOWEST_THRESHOLD
    for confidence, truth, rows in zip(confidences.T, truths.T, judged.T, strict=True):
        said = rows & (confidence > common)
        right = int(truth[said].sum())
        if right >= LEAST_RIGHT and not fitting.falls_short(right, int(said.sum()), PRECISION, DOUBT):
            yield common
        else:
            yield fitting.threshold_for(confidence[rows], truth[rows], PRECISION, lowest)


def train(
    names: Sequence[str],
    written: Written,
    threads: Sequence[Thread],
    corrections: Sequence[Correction],
    library: Library,
    floors: Mapping[str, float],
) -> Trained:
    """No threshold goes below its problem's floor: a small history must not make the bot bolder than it shipped."""
    examples = list(_examples(written, threads, corrections, library))
    lexicon = written.lexicon
    rows = [lexicon.describe([example.document]) for example in examples]
    authors = [example.author for example in examples]
    truths = np.array([[each.corrections.get(id_, id_ in each.problems) for id_ in names] for each in examples])
    corrected = np.array([[id_ in each.corrections for id_ in names] for each in examples])
    counted = np.array([[each.judged] for each in examples])
    # Thresholds rest on the guesses that could be public: past the guard, and where no signature speaks.
    permitted = np.array(
        [
            [lexicon.permits(id_, row) and lexicon.concerns(id_, [example.document]) for id_ in names]
            for example, row in zip(examples, rows, strict=True)
        ]
    )
    judged = counted & permitted
    importance = np.where(corrected, CORRECTED, [[each.importance] for each in examples])
    importance *= np.where(truths | permitted, _boosts(truths & counted), 1)

    vocabulary = fitting.vocabulary_of(rows, authors, BLOCKS, LEAST_AUTHORS)
    matrix = fitting.matrix_of(rows, vocabulary)
    confidences = fitting.out_of_fold(matrix, truths, importance, authors, STRENGTH)

    thresholds = np.maximum(list(_thresholds(confidences, truths, judged)), [floors.get(id_, 0) for id_ in names])
    said = judged & (confidences > thresholds)
    counts = ((truths & counted).sum(axis=0).tolist(), said.sum(axis=0).tolist(), (said & truths).sum(axis=0).tolist())
    figures = [Figures(*each) for each in zip(names, *counts, thresholds.tolist(), strict=True)]

    weights, biases = fitting.fit(matrix, truths, importance, STRENGTH)
    weights[np.abs(weights) < NEGLIGIBLE] = 0
    model = ProblemModel(LinearModel(tuple(names), vocabulary, weights, biases, thresholds), lexicon)
    return Trained(model, figures, examples, confidences * judged)

"""Fits the shipped model of kinds of post: `python -m bot.history.training.posts --help`."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import numpy as np
import typer

from bot import yamlfile
from bot.analysis.document import Document, parse
from bot.analysis.linear import Floats, LinearModel
from bot.analysis.listening.kinds import BLOCKS, POST_KINDS, UNWELCOME, KindModel, features_of
from bot.analysis.step import WELCOME, PostKind
from bot.analysis.thread import Thread
from bot.errors import InputError
from bot.files import read_text
from bot.history.dumps import read_dumps
from bot.history.training import fitting
from bot.history.training.examples import NONE, Written, read_examples
from bot.model_files import save_kinds

STRENGTH = 8.0  # scikit-learn's C
THRESHOLD = 0.45  # below a half, since an unwelcome reply costs more than a missing one
LEAST_AUTHORS = 5
BY_LABEL = 0.2  # importance: a tracker's labels do not tell a plea for help from an analysed report
SHORT = 0.3
WRITTEN = 3.0
REPORT = 0.3  # the written reports of known problems: without them, whatever is terse looks like a note
ANALYSED = 6.0  # these are few, and the most like a plea
OUTPUT = "```\nerror: only the shape of output is read\n```\n"
ATTACHMENT = "[log.zip](https://github.com/user-attachments/files/1/log.zip)"


class Teaching(yamlfile.Strict):
    format: Literal[1] = 1
    labels: dict[PostKind, list[str]]
    issues: dict[str, dict[PostKind, list[int]]]
    written: dict[PostKind, str]


class Example(NamedTuple):
    source: str
    number: int
    author: str
    title: str
    body: str
    kind: PostKind
    importance: float


def _examples(teaching: Teaching, written: Written, threads: Sequence[Thread]) -> Iterator[Example]:
    read = {(repo, n): kind for repo, kinds in teaching.issues.items() for kind in kinds for n in kinds[kind]}
    for thread, author in zip(threads, fitting.authors_of([thread.author for thread in threads]), strict=True):
        labels = {label.lower() for label in thread.labels}
        by_label = [kind for kind, names in teaching.labels.items() if labels.intersection(names)]
        post = (thread.repo, thread.number, author, thread.title, thread.body)
        if kind := read.get((thread.repo, thread.number)):
            yield Example(*post, kind, ANALYSED if kind == "analysed" else 1.0)
        elif len(by_label) == 1 and thread.repo not in teaching.issues:
            yield Example(*post, by_label[0], BY_LABEL)
    for kind, paragraphs in teaching.written.items():
        for place, paragraph in enumerate(paragraphs.strip().split("\n\n")):
            title, _, body = f"{paragraph}\n{OUTPUT * (place % 2)}".partition("\n")
            yield Example("written", 0, title, title, body, kind, WRITTEN)
    for place, (title, body, _) in enumerate(report for report in written.reports if report.problem != NONE):
        # As people paste it: alone, with output, or as little more than the machine, the output and a file.
        machine = written.padding[place % len(written.padding)] if written.padding else ""
        pasted = (body, f"{body}\n{OUTPUT}", f"{machine}\n{OUTPUT}", f"{body}\n{OUTPUT}{ATTACHMENT}")[place % 4]
        yield Example("written", 0, title, title, pasted, "help", REPORT)


def _shortened(document: Document) -> Document:
    """The title and one sentence. Terse posts of every kind are met, and few are among the examples."""
    first = [line for line in document.lines if line.kind == "prose"][:1]
    return parse(document.title, "".join(line.text.partition(". ")[0][:160] for line in first))


def train(teaching: Teaching, written: Written, threads: Sequence[Thread]) -> tuple[KindModel, list[Example], Floats]:
    """With the examples, and for each the confidence that a reply is unwelcome, by a model that had not seen it."""
    examples = list(_examples(teaching, written, threads))
    documents = [parse(each.title, each.body) for each in examples]
    # An analysed report shows what it is only as it goes on.
    long = [place for place, each in enumerate(examples) if each.number and each.kind != "analysed"]
    documents += [_shortened(documents[place]) for place in long]
    whole, examples = len(examples), examples + [examples[place]._replace(importance=SHORT) for place in long]
    rows = [features_of(document) for document in documents]
    authors = [each.author for each in examples]
    truths = np.array([[each.kind not in WELCOME, *(each.kind == kind for kind in POST_KINDS)] for each in examples])
    importance = np.array([[each.importance] * truths.shape[1] for each in examples])
    vocabulary = fitting.vocabulary_of(rows, authors, BLOCKS, LEAST_AUTHORS)
    matrix = fitting.matrix_of(rows, vocabulary)
    unseen = fitting.out_of_fold(matrix, truths[:, :1], importance[:, :1], authors, STRENGTH)[:, 0]
    weights, biases = fitting.fit(matrix, truths, importance, STRENGTH)
    names = (UNWELCOME, *POST_KINDS)
    model = KindModel(LinearModel(names, vocabulary, weights, biases, np.full(len(names), THRESHOLD)))
    return model, examples[:whole], unseen[:whole]


def _add_verdicts(teaching: Teaching, repo: str, file: Path) -> None:
    for place, line in enumerate(read_text(file).splitlines(), 1):
        try:
            verdict = json.loads(line)
            kind, number = verdict["post"], int(verdict["number"])
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{file}:{place}: not a JSON object with `number` and `post`") from None
        if kind in POST_KINDS:
            teaching.issues.setdefault(repo, {}).setdefault(kind, []).append(number)


def _print_figures(examples: Sequence[Example], unseen: Floats) -> None:
    print("Posts that would be let through to a reply, by cross-validation:\n")
    print(f"{'source':<28}", *(f"{kind:>10}" for kind in POST_KINDS))
    for source in sorted({each.source for each in examples}):
        own = [(each.kind, p) for each, p in zip(examples, unseen, strict=True) if each.source == source]
        passed = [[p <= THRESHOLD for its, p in own if its == kind] for kind in POST_KINDS]
        print(f"{source:<28}", *(f"{sum(flags)}/{len(flags)}".rjust(10) for flags in passed))


def main(
    dumps: list[Path],
    examples: Annotated[Path, typer.Option(help="The folder of written examples, with posts.yaml.")],
    out: Annotated[Path, typer.Option(help="The folder for posts.json and posts.npz.")],
    verdicts: Annotated[
        list[str] | None, typer.Option(metavar="OWNER/REPO=FILE", help="More verdicts: JSON Lines of number and post.")
    ] = None,
) -> None:
    try:
        teaching = yamlfile.load_file(Teaching, examples / "posts.yaml")
        for repo, _, file in (each.partition("=") for each in verdicts or ()):
            _add_verdicts(teaching, repo, Path(file))
        threads = read_dumps(dumps, lambda message: print(message, file=sys.stderr))
        model, learnt, unseen = train(teaching, read_examples(examples), threads)
        save_kinds(out, model)
    except InputError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(2) from None
    _print_figures(learnt, unseen)


if __name__ == "__main__":
    typer.run(main)

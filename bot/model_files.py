"""A folder of models. Each is a JSON file of names and terms beside an npz file of numbers; neither can hold code."""

import hashlib
import io
import json
import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from bot import shipped
from bot.analysis import description, labeller
from bot.analysis.classifier import Classifier, ProblemModel
from bot.analysis.description import Lexicon, Wording
from bot.analysis.labeller import Labeller
from bot.analysis.linear import LinearModel, Vocabulary
from bot.analysis.listening import kinds
from bot.errors import InputError
from bot.files import decode, open_input, writing_to
from bot.yamlfile import Strict, validate

FORMAT = 1  # rises with any change to the files, to `bot.analysis.terms` or to the features
MAX_BYTES = 64 << 20  # of one file, unpacked

Kind = Literal["classifier", "labeller", "posts"]
_BLOCKS = {"classifier": description.BLOCKS, "labeller": labeller.BLOCKS, "posts": kinds.BLOCKS}


class Models(NamedTuple):
    classifier: Classifier
    labeller: Labeller | None


class _Header(Strict):
    format: int
    sha256: str  # of the npz file, so that halves of two models are never mixed
    thresholds: dict[str, float]  # by name
    groups: tuple[tuple[int, ...], ...] = ()
    wording: Wording = Wording()
    lengths: dict[str, float]
    terms: dict[str, list[str]]


def _read(file: Path) -> bytes:
    with open_input(file) as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{file}: larger than the limit of {MAX_BYTES >> 20} MB")
    return data


def _read_header(file: Path) -> _Header:
    try:
        stored = json.loads(decode(_read(file)))
    except (ValueError, RecursionError):
        raise InputError(f"{file}: not JSON; run `triagebot train` again") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(f"{file}: not a model of format {FORMAT}; run `triagebot train` again")
    return validate(_Header, stored, str(file))


def _read_model(folder: Path, kind: Kind) -> tuple[LinearModel, _Header]:
    header, file = _read_header(folder / f"{kind}.json"), folder / f"{kind}.npz"
    damaged = InputError(f"{file}: damaged, or not written with {kind}.json; run `triagebot train` again")
    data = _read(file)
    if hashlib.sha256(data).hexdigest() != header.sha256:
        raise damaged
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as arrays:
            if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
                raise damaged
            weights, biases, rarity = (arrays[name].astype(np.float32) for name in ("weights", "biases", "rarity"))
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise damaged from None
    columns, size, names = {}, 0, tuple(header.thresholds)
    for block, terms in header.terms.items():
        columns[block] = {term: column for column, term in enumerate(terms, size)}
        size += len(terms)
    if (
        (weights.shape, biases.shape, rarity.shape) != ((size, len(names)), (len(names),), (size,))
        or not header.terms.keys() == header.lengths.keys() == _BLOCKS[kind].keys()
        or not all(0 <= place < len(names) for group in header.groups for place in group)
    ):
        raise damaged
    vocabulary = Vocabulary(columns, header.lengths, rarity.astype(float))
    thresholds = np.array(list(header.thresholds.values()))
    return LinearModel(names, vocabulary, weights, biases.astype(float), thresholds), header


def _read_problems(folder: Path) -> ProblemModel:
    model, header = _read_model(folder, "classifier")
    return ProblemModel(model, Lexicon(header.wording))


@cache
def shipped_model() -> ProblemModel:
    return _read_problems(shipped.folder("models"))


@cache
def shipped_kinds() -> kinds.KindModel:
    return kinds.KindModel(_read_model(shipped.folder("models"), "posts")[0])


def load_models(folder: Path | None) -> Models:
    """The shipped classifier, with whatever `triagebot train` wrote to `folder`."""
    if folder is None:
        return Models(Classifier(shipped_model(), kinds=shipped_kinds()), None)
    has_problems, has_labels = ((folder / f"{kind}.json").is_file() for kind in ("classifier", "labeller"))
    if not has_problems and not has_labels:
        raise InputError(f"{folder}: not a folder that `triagebot train` wrote")
    own = [_read_problems(folder)] if has_problems else []
    classifier = Classifier(shipped_model(), *own, kinds=shipped_kinds())
    if not has_labels:
        return Models(classifier, None)
    model, header = _read_model(folder, "labeller")
    return Models(classifier, Labeller(model, header.groups))


def _files_of(kind: Kind, model: LinearModel, **more: object) -> dict[str, bytes]:
    stream = io.BytesIO()
    weights, rarity = model.weights.astype(np.float16), model.vocabulary.rarity.astype(np.float32)
    np.savez_compressed(stream, weights=weights, biases=model.biases.astype(np.float32), rarity=rarity)
    header = {
        "format": FORMAT,
        "sha256": hashlib.sha256(stream.getvalue()).hexdigest(),
        "thresholds": dict(zip(model.names, model.thresholds.round(4).tolist(), strict=True)),
        **more,
        "lengths": model.vocabulary.lengths,
        "terms": {block: list(terms) for block, terms in model.vocabulary.columns.items()},
    }
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in header.items())
    return {f"{kind}.npz": stream.getvalue(), f"{kind}.json": f"{{\n{lines}\n}}\n".encode()}


def save_models(folder: Path, problems: ProblemModel | None, labels: Labeller | None) -> None:
    """Replaces the folder's models: one that an earlier run wrote, and this one did not, is removed."""
    files: dict[str, bytes] = {}
    if problems:
        files |= _files_of("classifier", problems.model, wording=problems.lexicon.wording.model_dump())
    if labels:
        files |= _files_of("labeller", labels.model, groups=labels.groups)
    _write(folder, files, ("classifier", "labeller"))


def save_kinds(folder: Path, posts: kinds.KindModel) -> None:
    _write(folder, _files_of("posts", posts.model), ("posts",))


def _write(folder: Path, files: dict[str, bytes], replaced: tuple[Kind, ...]) -> None:
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / f".{name}.part").write_bytes(data)
        for name in (f"{kind}.{suffix}" for kind in replaced for suffix in ("npz", "json")):
            if name in files:
                (folder / f".{name}.part").replace(folder / name)
            else:
                (folder / name).unlink(missing_ok=True)

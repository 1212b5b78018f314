"""Loading packs and their problems: the shipped ones, and a repository's own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from bot import shipped, yamlfile
from bot.analysis.advice import WORKED, placeholders
from bot.analysis.failure.tools import ToolFile, shipped_tools
from bot.analysis.packs import (
    COMMON,
    PARTS,
    Pack,
    kinds_of,
    read_pack,
    shipped_packs,
    support_of,
    written_out,
)
from bot.analysis.patterns import SHIPPED
from bot.analysis.problem import Problem, ShippedProblem
from bot.analysis.signatures import Library, has_literal
from bot.errors import InputError
from bot.files import open_input

SUFFIXES = (".yaml", ".yml")
FOLDERS = ("problems", "tools")  # of a pack
OWN = "repository"  # the name of the pack at the top of a repository's folder

Files = Mapping[str, bytes]  # by path, with forward slashes
OnError = Callable[[str], None]


def _raise(fault: str) -> None:
    raise InputError(fault)


def _data(content: bytes, name: str) -> dict[str, Any]:
    from pydantic import RootModel  # importing it builds a validator, which a run with no own rules can do without

    return yamlfile.load(RootModel[dict[str, Any]], content, name).root


def _references(data: Any) -> Iterator[tuple[str, str]]:
    """The names that a problem takes from packs, each after its sort."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if sort := {"when": "fact", "pack": "pack", "ask": "question", "asks": "question"}.get(str(key)):
            yield from ((sort, name) for name in ([value] if isinstance(value, str) else value or ()))
        else:
            yield from _references([{"when": one} for one in value] if key == "also" else value)


def parse_problem(content: bytes, name: str, packs: Mapping[str, Pack] | None = None) -> Problem:
    """A problem file that a user wrote."""
    packs = packs or shipped_packs()
    data = written_out(_data(content, name), packs, name)
    problem = yamlfile.validate(Problem, data, name)
    questions = {topic: None for pack in packs.values() for topic in (*pack.questions, *pack.question_groups)}
    known = {"fact": [*kinds_of(packs), *support_of(packs).kinds], "pack": list(packs), "question": list(questions)}
    for sort, used in _references(data):
        if used not in known[sort]:
            raise InputError(f"{name}: unknown {sort} '{used}'; the {sort}s are {', '.join(known[sort])}")
    fillable = {WORKED, *known["fact"], *(kind.placeholder for kind in kinds_of(packs).values())}
    steps = (step for step in problem.steps if not step.verbatim)
    texts = (text for step in steps for text in (step.text, step.verify, step.link, step.finding or ""))
    if unknown := {used for text in texts for used in placeholders(text)} - fillable:
        raise InputError(f"{name}: {{{min(unknown)}}} is no kind of fact, so its step would never be shown")
    for signature in problem.signatures:
        if not has_literal(signature.match):
            raise InputError(f"{name}: the pattern {signature.match!r} must contain literal text")
    return problem


def _part(files: Files, folder: str, part: str) -> dict[str, Any]:
    paths = (f"{folder}/{part}{suffix}" for suffix in SUFFIXES)
    return next((_data(files[path], path) for path in paths if path in files), {})


def _checked_pack(files: Files, folder: str, earlier: Mapping[str, Pack]) -> dict[str, Pack]:
    name = OWN if Path(folder).name in ("", "triagebot") else Path(folder).name
    if name in earlier:
        raise InputError(f"{folder}: another pack has the name '{name}'")
    pack = read_pack(partial(_part, files, folder), earlier, folder)
    readers = {"", *(kind.reader for one in shipped_packs().values() for kind in one.facts.values())}
    if unknown := {kind.reader for kind in pack.facts.values()} - readers:
        raise InputError(f"{folder}: there is no reader '{min(unknown)}'; use 'match'")
    try:
        support_of({name: pack, **earlier})
    except ValueError as error:
        raise InputError(f"{folder}: support: {error}") from None
    return {name: pack}


def own_rules(files: Files, on_error: OnError = _raise) -> Library:
    """The files' problems alone, with their packs and tools beside the shipped ones. What is broken is left out."""
    packs, problems, tools = shipped_packs(), dict[str, Problem](), list[ToolFile]()
    parts = {path for path in files if Path(path).stem in PARTS and Path(path).parent.name not in FOLDERS}
    for path in (*sorted({path.rpartition("/")[0] for path in parts}), *sorted(files.keys() - parts)):
        try:
            if path not in files:
                packs = _checked_pack(files, path, packs) | packs
            elif Path(path).parent.name == "tools":
                tools.append(yamlfile.load(ToolFile, files[path], path))
            elif problems.setdefault((one := parse_problem(files[path], path, packs)).id, one) is not one:
                raise InputError(f"{path}: another file already has the id '{one.id}'")
        except InputError as error:
            on_error(str(error))
    for name, pack in packs.items():
        for id_ in sorted({*pack.auto_reply} - problems.keys()) if name not in shipped_packs() else ():
            on_error(f"{name}: auto_reply: there is no problem '{id_}'")
    return Library(problems.values(), shipped_tools().extended(tools), packs)


def with_shipped(own: Library, chosen: Sequence[str] | None = None, on_error: OnError = _raise) -> Library:
    """A repository's own rules, with the shipped packs that are `chosen`: by default, all."""
    if chosen is None and not own.problems and own.packs is shipped_packs() and own.tools is shipped_tools():
        return shipped_library()
    for unknown in (name for name in chosen or () if name not in own.packs):
        on_error(f"packs: there is no pack '{unknown}'; the packs are {', '.join(sorted(own.packs.keys() - {COMMON}))}")
    off = set() if chosen is None else shipped_packs().keys() - {COMMON, *chosen}
    kept = [shipped_library().problems[file.stem] for file in shipped_files() if file.parts[-3] not in off]
    packs = {name: pack.switched_off() if name in off else pack for name, pack in own.packs.items()}
    return Library([*kept, *own.problems.values()], own.tools, packs)


def rule_entries(folder: str, listing: Any) -> list[Any]:
    """Of GitHub's listing of `.github/triagebot` or a folder in it, the files to read and the folders to enter."""
    entries, name = listing if isinstance(listing, list) else [], Path(folder).name
    files = [entry for entry in entries if entry["name"].lower().endswith(SUFFIXES)]
    if name in FOLDERS:
        return files
    parts, is_top = [file for file in files if Path(file["name"]).stem in PARTS], folder.count("/") == 1
    folders = [entry for entry in entries if entry["type"] == "dir" and (is_top or entry["name"] in FOLDERS)]
    return parts + folders if is_top or any(part["name"].startswith("pack.") for part in parts) else []


def problem_files(path: Path) -> list[Path]:
    return sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES) if path.is_dir() else [path]


def read_files(path: Path) -> dict[str, bytes]:
    """One problem file, a folder of them, a pack, or a folder of packs."""
    packs = [file.parent for pattern in ("pack.y*ml", "*/pack.y*ml") for file in path.glob(pattern)]
    found = [file for pack in packs for file in problem_files(pack) if file.stem in PARTS]
    found += [] if path in packs else problem_files(path)
    found += [file for pack in (path, *packs) for name in FOLDERS for file in pack.glob(f"{name}/*.y*ml")]
    files = {}
    for file in found:
        with open_input(file) as stream:
            files[f"{file.parent.as_posix()}/{file.name}"] = stream.read(yamlfile.MAX_BYTES + 1)
    return files


def shipped_files() -> list[Path]:
    return sorted(shipped.folder("rules").glob("*/problems/*.yaml"), key=lambda file: file.name)


@cache
def shipped_library() -> Library:
    files = (written_out(shipped.read(file), shipped_packs()) for file in shipped_files())
    return Library(ShippedProblem.model_validate(data, context=SHIPPED) for data in files)


def library_with(rules: Path | None, chosen: Sequence[str] | None = None) -> Library:
    """The shipped library, and what a `--rules` folder holds."""
    return with_shipped(own_rules(read_files(rules) if rules else {}), chosen)

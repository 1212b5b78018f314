"""A repository's configuration and problems: from its default branch, and from what it was taught."""

import asyncio
import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from cachetools import LRUCache

from bot import __version__, yamlfile
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.core import config
from bot.core.config import Config, Mode
from bot.core.lessons import with_fixes
from bot.core.snapshot import Fix
from bot.errors import InputError
from bot.hosts.repository import content_of
from bot.library import own_rules, rule_entries, shipped_library, with_shipped
from bot.settings import Settings
from bot.store import teaching
from bot.tasks.context import TaskContext

MOST_FILES = 200
BLOB_BYTES = 32 << 20
MOST_LIBRARIES = 16  # kept compiled; repositories with no rules of their own share the shipped one


@dataclass(frozen=True)
class Rules:
    config: Config
    mode: Mode
    library: Library
    version: str  # changes with the library
    taught: frozenset[str]
    forgotten: frozenset[str]
    faults: tuple[str, ...]
    fixes: dict[str, Fix]
    is_broken: bool  # the configuration cannot be read


def _bytes_of(file: Any, name: str) -> bytes:
    if not isinstance(file, dict) or file.get("type") != "file":
        raise InputError(f"{name}: not a file")
    if file["size"] > yamlfile.MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {yamlfile.MAX_BYTES // 1024} KB")
    return content_of(file)


@cache
def _shipped_version() -> str:
    problems = "".join(problem.model_dump_json() for problem in shipped_library().problems.values())
    return hashlib.sha256(f"{__version__}{problems}".encode()).hexdigest()


class RuleCache:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._shipped = settings, _shipped_version()
        self._blobs: LRUCache[str, bytes] = LRUCache(BLOB_BYTES, len)
        self._trees: LRUCache[str, tuple[dict[str, bytes], list[str]]] = LRUCache(MOST_LIBRARIES)
        self._libraries: LRUCache[str, tuple[Library, set[str], list[str]]] = LRUCache(MOST_LIBRARIES)

    async def _config(self, context: TaskContext, sha: str | None) -> tuple[Config, list[str]]:
        try:
            content = self._blobs.get(sha) if sha else None
            if sha and content is None and (file := await context.repository.contents(config.PATH)) is not None:
                content = _bytes_of(file, config.PATH)
                self._blobs[file["sha"]] = content
            if content is None:
                return Config(), []
            return await asyncio.to_thread(yamlfile.load, Config, content, config.PATH), []
        except InputError as error:  # whatever the file meant to allow, shadow mode with no LLM stays within it
            cautious = Config(mode="shadow", issues=config.Issues(llm="none"))
            return cautious, [f"{error}. The bot is in shadow mode until this is mended"]

    async def _rule_files(self, context: TaskContext, faults: list[str]) -> dict[str, bytes]:
        entries = rule_entries(config.RULES_PATH, await context.repository.contents(config.RULES_PATH))
        files: dict[str, bytes] = {}
        for entry in islice(entries, 2 * MOST_FILES):  # folders add to the list as it is read
            path, sha = entry["path"], entry["sha"]
            try:
                if entry["type"] == "dir":
                    entries += rule_entries(path, await context.repository.contents(path))
                elif len(files) < MOST_FILES:
                    content = self._blobs.get(sha) or _bytes_of(await context.repository.contents(path), path)
                    files[path] = self._blobs[sha] = content
            except InputError as error:
                faults.append(str(error))
        if sum(entry["type"] != "dir" for entry in entries) > MOST_FILES:
            faults.append(f"{config.RULES_PATH}: only the first {MOST_FILES} files are read")
        return files

    async def read(self, context: TaskContext) -> Rules:
        # One listing tells what is absent and what is unchanged.
        listing = await context.repository.contents(".github")
        shas = {entry["path"]: entry["sha"] for entry in listing} if isinstance(listing, list) else {}
        settings, faults = await self._config(context, shas.get(config.PATH))
        is_broken = bool(faults)
        tree = shas.get(config.RULES_PATH, "")
        files, skipped = self._trees.get(tree, ({}, []))
        if tree and tree not in self._trees:
            files = await self._rule_files(context, skipped)
            self._trees[tree] = files, skipped
        faults += skipped
        lessons, fixed = await context.store(teaching.lessons_and_fixes, context.task.repo_id)
        fixes = {id_: Fix(*fix) for id_, *fix in fixed}
        forgotten = frozenset(lesson.id for lesson in lessons if not lesson.active)
        off = forgotten | set(settings.disabled_problems)

        def compiled() -> tuple[Library, set[str], list[str]]:
            broken: list[str] = []
            own = own_rules(files, broken.append)
            taught = [Problem.model_validate_json(one.problem) for one in lessons if one.problem]
            added = [problem for problem in taught if problem.id not in own.problems]
            library = with_shipped(own, settings.packs, broken.append).extended(added, off)
            return with_fixes(library, fixes), set(own.problems), broken

        parts = (self._shipped, files, settings.packs, [tuple(lesson) for lesson in lessons], sorted(off), fixes)
        version = hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
        self._libraries[version] = self._libraries.get(version) or await asyncio.to_thread(compiled)
        library, in_files, broken = self._libraries[version]
        ids = {*shipped_library().problems, *in_files, *(one.id for one in lessons)}
        faults += settings.unknown_names(ids, library.kinds)
        return Rules(
            settings,
            config.quietest(settings.mode or self._settings.mode, self._settings.max_mode),
            library,
            version,
            frozenset(lesson.id for lesson in lessons if lesson.problem) - in_files,
            forgotten,
            (*faults, *broken),
            fixes,
            is_broken,
        )

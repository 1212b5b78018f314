"""The files, gists and CI runs that a reporter links."""

import asyncio
import hashlib
import io
import re
from contextlib import suppress
from itertools import chain, islice
from typing import IO, NamedTuple

from cachetools import LRUCache
from yarl import URL

from bot import archives
from bot.analysis.attachment import Attachment, digest
from bot.analysis.signatures import Library
from bot.analysis.thread import Download
from bot.ci.results.read.logs import download_log
from bot.errors import InputError, Refused, TryLater
from bot.files import utf8_blocks
from bot.hosts.downloads import MB, Unreadable, scratch_file
from bot.issues.links import store
from bot.issues.links.excerpts import Excerpts
from bot.issues.links.read.linked_runs import LinkedRun, failed_logs, linked_run
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_LINKS = 5  # of a thread: the first two and the newest three
MOST_KEPT = 10  # links of a thread whose excerpts are stored
MOST_FILES = 20  # of an archive or a gist
MOST_BYTES = 25 * MB
MOST_UNPACKED = 100 * MB
MOST_SECONDS = 30
MOST_CACHED = 64

_URL = re.compile(r"https?://[^\s<>\"'`)\]]{1,1000}")
_ATTACHMENT = re.compile(r"/(user-attachments|[^/]+/[^/]+)/files/\d+/[^/]+")
_GIST = re.compile(r"(?:/gist)?(?:/[\w-]+)?/([0-9a-f]{20,32})/?")
_LOG_NAME = re.compile(r"(?i)(\.(log(\.\d+)?|txt|out|err|gz|tgz|zip|tar|xz|bz2)|/[^/.]+)$")


def _gist_id(url: URL) -> str:
    gist = _GIST.fullmatch(url.path)
    return gist[1] if gist and (url.host == "gist.github.com" or url.path.startswith("/gist/")) else ""


def _is_log(url: URL, context: TaskContext) -> bool:
    allowed = context.downloader.allows(URL("https://github.com") if url.host == "gist.github.com" else url)
    is_file = _ATTACHMENT.fullmatch(url.path) or url.host == "gist.githubusercontent.com"
    is_file = is_file or (context.downloader.is_listed(url) and "." in url.name)
    is_download = allowed and (_gist_id(url) or (is_file and _LOG_NAME.search(url.path)))
    return bool(linked_run(url, context) or is_download)


def _hash(text: object) -> str:
    return hashlib.sha256(str(text).encode(errors="replace")).hexdigest()[:32]


class _Link(NamedTuple):
    url: URL
    post: int  # the first that has it
    is_log: bool  # one that may be fetched now


def _links(posts: dict[int, str], context: TaskContext) -> dict[str, _Link]:
    """By a hash of the address."""
    links: dict[str, _Link] = {}
    for post, text in posts.items():
        for line in text.split("\n"):
            for found in () if line.lstrip().startswith(">") else _URL.findall(line):
                with suppress(ValueError):
                    url = URL(found.rstrip(".,;:!?*")).with_fragment(None)
                    links.setdefault(_hash(url), _Link(url, post, _is_log(url, context)))
    return links


def _digested(file: IO[bytes], name: str, context: TaskContext, library: Library) -> list[Attachment]:
    attachments = []
    try:
        for path, member in archives.members(file, name, MOST_UNPACKED):
            blocks = utf8_blocks(member)
            first = next(blocks, b"")
            if _LOG_NAME.search("/" + path) and b"\0" not in first[:1024]:
                attachments.append(context.scan_time.spend(digest, chain([first], blocks), library))
            if len(attachments) == MOST_FILES:
                break
    except InputError as error:
        raise Unreadable(str(error).removeprefix(name).lstrip(":/ ")) from None
    if not attachments and name.lower().endswith((".log", ".txt")):  # an archive may as well hold a reproducer
        raise Unreadable("it is no text")
    return attachments


async def _file(url: URL, name: str, context: TaskContext, library: Library) -> list[Attachment]:
    with scratch_file() as file:
        await context.downloader.fetch(url, file, MOST_BYTES, MOST_SECONDS)
        return await asyncio.to_thread(_digested, file, name, context, library)


async def _gist(id_: str, context: TaskContext, library: Library) -> list[Attachment]:
    try:
        gist = await context.credentials.anonymous().get(f"/gists/{id_}")  # an App's token may not read gists
    except Refused:
        raise Unreadable("it is private or gone") from None
    except TryLater:
        raise Unreadable("GitHub did not serve it just now", transient=True) from None
    attachments = []
    logs = (
        (name, file) for name, file in gist["files"].items() if _LOG_NAME.search("/" + name) or name.endswith(".md")
    )
    for _, file in islice(logs, MOST_FILES):
        if file.get("truncated"):
            attachments += await _file(URL(file["raw_url"]), "gist", context, library)
        else:
            content = io.BytesIO(file.get("content", "").encode(errors="replace"))
            attachments += await asyncio.to_thread(_digested, content, "gist", context, library)
    return attachments


async def _run(link: LinkedRun, by_writer: bool, context: TaskContext, library: Library) -> list[Attachment]:
    context, run, logs = await failed_logs(link, by_writer, context)
    attachments = []
    for log in logs:
        with scratch_file() as file:
            if isinstance(log, str):
                file.write(log.encode(errors="replace"))
                file.seek(0)
            else:
                await download_log(context, run, log, file, MOST_UNPACKED, MOST_SECONDS)
            attachments += await asyncio.to_thread(_digested, file, "job", context, library)
    return attachments


class _Fetched(NamedTuple):
    download: Download
    excerpts: str = ""  # as they are stored


async def _fetch(url: URL, by_writer: bool, context: TaskContext, library: Library) -> _Fetched:
    gist, run = _gist_id(url), linked_run(url, context)
    name = run.name if run else f"gist {gist[:7]}" if gist else url.name
    try:
        if run:
            files = await _run(run, by_writer, context, library)
        else:
            files = await (_gist(gist, context, library) if gist else _file(url, name, context, library))
    except Unreadable as fault:
        return _Fetched(Download(0, name, (), str(fault), fault.transient))
    excerpts = await asyncio.to_thread(lambda: Excerpts.of(name, files).model_dump_json()) if files else ""
    return _Fetched(Download(0, name, tuple(files), ""), excerpts)


async def _recalled(key: str, context: TaskContext, library: Library) -> Download:
    stored = await context.store(store.load, *context.thread_key, key)
    return await asyncio.to_thread(lambda: Excerpts.model_validate_json(stored).download(library))


class LinkReader:
    def __init__(self) -> None:
        self._read: LRUCache[tuple[int, URL, bool, str], _Fetched] = LRUCache(MOST_CACHED)

    async def _cached(self, url: URL, reporter: str, context: TaskContext, rules: Rules, anew: bool) -> _Fetched:
        run = linked_run(url, context)
        by_writer = bool(run and run.needs_token(context)) and await context.repository.can_write(reporter)
        key = context.task.repo_id, url, by_writer, rules.version  # a writer's reading is not for a stranger's link
        if key in self._read and not anew:
            return self._read[key]
        download, _ = fetched = await _fetch(url, by_writer, context, rules.library)
        may_yet_fail = run and not download.files and not download.fault
        if not may_yet_fail and not download.transient:
            self._read[key] = fetched
        return fetched

    async def read(
        self, posts: dict[int, str], reporter: str, context: TaskContext, rules: Rules, anew: bool
    ) -> tuple[Download, ...]:
        """`posts` holds the reporter's texts by post. What was once read is recalled where it cannot be read now."""
        links = await asyncio.to_thread(_links, posts, context)
        kept = await context.store(store.still_linked, *context.thread_key, links.keys())
        logs = [key for key, link in links.items() if link.is_log]
        chosen, downloads = {*logs[:2], *logs[2 - MOST_LINKS :]}, []
        for key, link in links.items():
            download = None
            if key in chosen:
                download, excerpts = await self._cached(link.url, reporter, context, rules, anew)
                if excerpts and (key in kept or len(kept) < MOST_KEPT) and kept.get(key) != _hash(excerpts):
                    kept[key] = _hash(excerpts)
                    await context.store(store.save, *context.thread_key, key, kept[key], excerpts)
            if key in kept and not (download and download.files):
                download = await _recalled(key, context, rules.library)
            if download:
                if download.transient:
                    context.try_again_first()
                downloads.append(download._replace(post=link.post))
        return tuple(downloads)

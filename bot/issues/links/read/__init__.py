"""The files, gists and CI runs that a reporter links."""

import asyncio
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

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
from bot.issues.links.read.linked_runs import LinkedRun, failed_logs, linked_run
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_LINKS = 5  # of a thread: the first two and the newest three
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


def _links(text: str, context: TaskContext) -> Iterator[URL]:
    for line in text.split("\n"):
        for found in () if line.lstrip().startswith(">") else _URL.findall(line):
            try:
                url = URL(found.rstrip(".,;:!?*")).with_fragment(None)
                allowed = context.downloader.allows(URL("https://github.com") if url.host == "gist.github.com" else url)
                is_run = linked_run(url, context) is not None
            except ValueError:
                continue
            is_file = _ATTACHMENT.fullmatch(url.path) or url.host == "gist.githubusercontent.com"
            is_file = is_file or (context.downloader.is_listed(url) and "." in url.name)
            if is_run or (allowed and (_gist_id(url) or (is_file and _LOG_NAME.search(url.path)))):
                yield url


def _first_posts(posts: dict[int, str], context: TaskContext) -> dict[URL, int]:
    linked: dict[URL, int] = {}
    for post, text in posts.items():
        for url in _links(text, context):
            linked.setdefault(url, post)
    return linked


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


async def _run(link: LinkedRun, context: TaskContext, library: Library) -> list[Attachment]:
    context, run, logs = await failed_logs(link, context)
    attachments = []
    for log in logs:
        with scratch_file() as file:
            await download_log(context, run, log, file, MOST_UNPACKED, MOST_SECONDS)
            attachments += await asyncio.to_thread(_digested, file, "job", context, library)
    return attachments


class LinkReader:
    def __init__(self) -> None:
        self._read: LRUCache[tuple[int, URL, str], Download] = LRUCache(MOST_CACHED)

    async def _download(self, url: URL, context: TaskContext, rules: Rules, anew: bool) -> Download:
        key, gist, run = (context.task.repo_id, url, rules.version), _gist_id(url), linked_run(url, context)
        if key in self._read and not anew:
            return self._read[key]
        name = run.name if run else f"gist {gist[:7]}" if gist else url.name
        try:
            if run:
                files = await _run(run, context, rules.library)
            else:
                files = await (
                    _gist(gist, context, rules.library) if gist else _file(url, name, context, rules.library)
                )
            download = Download(0, name, tuple(files), "")
            if run and not files:  # a job of it may yet fail
                return download
        except Unreadable as fault:
            download = Download(0, name, (), str(fault), fault.transient)
            if fault.transient:
                context.try_again_first()
                return download
        self._read[key] = download
        return download

    async def read(self, posts: dict[int, str], context: TaskContext, rules: Rules, anew: bool) -> tuple[Download, ...]:
        """`posts` holds the reporter's texts by post."""
        linked = await asyncio.to_thread(_first_posts, posts, context)
        urls = list(linked)
        chosen = dict.fromkeys(urls[:2] + urls[2 - MOST_LINKS :])
        return tuple([(await self._download(url, context, rules, anew))._replace(post=linked[url]) for url in chosen])

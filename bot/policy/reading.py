"""Whose words count for what: the reporter's earn a reply, other people's at most a label."""

from bot.analysis.analysis import Analysis, analyse, with_attachment, with_comment
from bot.analysis.classifier import Classifier
from bot.analysis.diagnosis import Diagnosis, diagnose
from bot.analysis.document import parse
from bot.analysis.intent import FAILURES
from bot.analysis.signatures import Library
from bot.policy import commands
from bot.policy.snapshot import Snapshot
from bot.policy.thread import Post, Thread

MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
ON_TOPIC = 5  # comments; after these an issue drifts to other people's troubles


def is_reporter(post: Post, thread: Thread) -> bool:
    return bool(post.author) and post.author == thread.author


def _without_commands(post: Post) -> str:
    """The lines that `learn` is given are no evidence."""
    body = post.body.replace("\r\n", "\n")
    for command in commands.parse(body):
        body = body.replace(command.text, "")
    return body


def with_post(analysis: Analysis, post: Post, thread: Thread, library: Library) -> Analysis:
    if not is_reporter(post, thread) or thread.is_pull:
        return analysis
    return with_comment(analysis, post.id, parse("", _without_commands(post)), library)


def named_in(post: Post, thread: Thread, analysis: Analysis, library: Library) -> list[Diagnosis]:
    """A passer-by's log is usually another problem, so only maintainers count, and people of unknown standing."""
    if is_reporter(post, thread) or post.association not in (*MAINTAINERS, "CONTRIBUTOR", ""):
        return []
    earlier = sum(not other.is_bot and other.id < post.id for other in thread.comments)
    if not thread.is_pull and (earlier >= ON_TOPIC or analysis.intent in ("feature", "documentation")):
        return []
    body = _without_commands(post)
    # On an issue, prose about a problem is mostly a mere mention, unless a maintainer answers a failure with it.
    prose_counts = thread.is_pull or (post.association in MAINTAINERS and analysis.intent in FAILURES)
    if not library.hits(body.encode(errors="replace"), 0, most=1, hedged=prose_counts):  # spares most a parse
        return []
    found = diagnose([parse("", body)], analysis.facts, library, hedged=prose_counts)[0]
    return [diagnosis for diagnosis in found if diagnosis.public]


def analyse_thread(snapshot: Snapshot, classifier: Classifier) -> tuple[Analysis, list[Diagnosis]]:
    """The reporter's posts and files, and the problems that other people name."""
    thread, library = snapshot.thread, snapshot.library
    analysis = analyse([parse(thread.title, thread.body)], library, classifier)
    named = []
    for post in (None, *snapshot.people):
        if post:
            analysis = with_post(analysis, post, thread, library)
            named += named_in(post, thread, analysis, library)
        for download in snapshot.downloads:
            for file in download.files if download.post == (post.id if post else 0) else ():
                analysis = with_attachment(analysis, download.post, file)
    return analysis, named

"""A thread of the stand-in, drawn in the terminal."""

import re
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from bot.core.drafts import Draft
from bot.sandbox import Comment, Issue

MOST_LINES = 6  # of an opening post
_REACTIONS = {"+1": "👍", "eyes": "👀", "rocket": "🚀", "confused": "😕"}


def _post(heading: Text, body: RenderableType) -> RenderableType:
    return Padding(Group(heading, Padding(body, (0, 0, 0, 2), expand=False)), (1, 0, 0, 0))


def _opening(issue: Issue) -> RenderableType:
    lines = [line for line in (issue.body or "").splitlines() if line.strip() and not line.startswith(("```", "###"))]
    shown = lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 3], "…", *lines[-2:]]
    text = Text("\n".join(shown), style="dim", no_wrap=True, overflow="ellipsis")
    return _post(Text(issue.author, style="bold"), text)


def _comment(comment: Comment) -> RenderableType:
    own = comment in comment.issue.bot_comments
    heading = Text.assemble(
        (comment.author, "bold green" if own else "bold"), (" (edited)" * bool(comment.edits), "dim")
    )
    heading.append("".join(f" {_REACTIONS.get(name, name)}" for name in comment.reactions))
    if own:
        return _post(heading, Markdown(re.sub(r"<!--.*?-->|</?sub>", "", comment.body).replace("<br>", " ").strip()))
    return _post(heading, Text(re.sub(r"</?(samp|br)>", "", comment.body).strip()))


def _draft(draft: Draft) -> RenderableType:
    return _post(Text(f"Draft, not posted. {draft.explanation}", style="bold yellow"), Markdown(draft.body))


def thread(issue: Issue, drafts: Sequence[Draft]) -> RenderableType:
    parts: list[RenderableType] = [Text(issue.title, style="bold")]
    if issue.labels:
        parts.append(Text("Labels: " + ", ".join(issue.labels), style="cyan"))
    parts += [_opening(issue), *map(_comment, issue.comments), *map(_draft, drafts)]
    if not (issue.comments or drafts):
        parts.append(Text("\nNo comment.", style="dim"))
    title = f"{'Pull request' if issue.pull else 'Issue'} #{issue.number}"
    return Panel(Group(*parts), title=title, title_align="left", border_style="dim")

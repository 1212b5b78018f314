"""A thread as a plain page, so that the demo's links lead somewhere."""

from html import escape

from bot.sandbox.replies import Reply, page
from bot.sandbox.routes.call import Call, route


@route("GET", "/{owner}/{repo}/issues/{issue_number}", "web")
def show_thread(call: Call) -> Reply:
    issue = call.issue
    posts = [(issue.author, issue.body or ""), *((comment.author, comment.body) for comment in issue.comments)]
    shown = (f'<hr><b>{escape(by)}</b><p style="white-space: pre-wrap">{escape(body)}</p>' for by, body in posts)
    return page(f"{issue.title} #{issue.number}", escape(" · ".join([issue.state, *issue.labels])) + "".join(shown))

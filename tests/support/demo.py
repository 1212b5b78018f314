"""`triagebot demo --stay` as a process."""

import re
import signal
from contextlib import contextmanager
from types import SimpleNamespace

from tests.support.terminal import finish, start


@contextmanager
def staying_demo(folder, environment, *arguments):
    """Gives what it has `shown`, its dashboard's `url` and `token`, and afterwards its `result`."""
    process, demo = start(folder, environment, "demo", "--stay", *arguments), SimpleNamespace(shown="")
    try:
        while "Token:" not in demo.shown:
            line = process.stdout.readline()
            assert line, process.stderr.read()
            demo.shown += line
        demo.url, demo.token = re.search(r"Dashboard: (\S+)\nToken: +(\S+)", demo.shown).groups()
        yield demo
    finally:
        process.send_signal(signal.SIGTERM)
        demo.result = finish(process)


async def sign_in(page, url, login):
    """Returns the address of the stand-in."""
    await page.goto(url.removesuffix("dashboard"))
    await page.get_by_text("Sign in with GitHub").click()
    person = page.get_by_role("link", name=login, exact=True)
    github = (await person.get_attribute("href")).partition("/login/")[0]
    await person.click()
    await page.locator("#queue").wait_for()
    return github

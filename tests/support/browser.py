"""Headless Chromium. Without one the tests are skipped, unless TRIAGEBOT_REQUIRE_BROWSER is set."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Sets a mark if it runs, by any of the usual ways in.
SCRIPT = "</script><script>window.ran=1</script><img src=x onerror=window.ran=1></details>"


@asynccontextmanager
async def open_page(**options):
    """A page that fails its test on a script error or a breach of the content security policy."""
    async with async_playwright() as playwright:
        found = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
        if not shutil.which(found):
            (pytest.fail if os.environ.get("TRIAGEBOT_REQUIRE_BROWSER") else pytest.skip)("no Chromium was found")
        browser = await playwright.chromium.launch(executable_path=found)
        page, faults = await browser.new_page(**options), []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        try:
            yield page
        finally:
            await browser.close()
        assert faults == []


async def fits_its_window(page):
    return await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

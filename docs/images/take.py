"""Takes the README's picture of the demo's dashboard: `make picture`. Needs Chromium."""

import asyncio
import tempfile
from pathlib import Path

from tests.support.browser import open_page
from tests.support.demo import sign_in, staying_demo


async def take(url: str) -> None:
    async with open_page(viewport={"width": 1360, "height": 820}, device_scale_factor=1.25) as page:
        await sign_in(page, url, "maintainer")
        await page.locator("#queue").get_by_text("Every request fails").click()
        await page.locator("#draft").wait_for()
        await page.mouse.move(0, 0)
        await page.screenshot(path=Path(__file__).with_name("desk.png"))


with tempfile.TemporaryDirectory() as folder, staying_demo(folder, {}) as demo:
    asyncio.run(take(demo.url))

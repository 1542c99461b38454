"""Playwright's phones, in the system's Chromium."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

from macroscope_desktop.phones.link import listen
from tests.phones.wire import until

# A browser trusts 127.0.0.1 with more than a page on the home network gets.
NAME = "macroscope.test"
FLAGS = (
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
BUSY = '[aria-busy="true"]'  # it waits for the app's answer, and takes no tap
SMALL, LARGE, TABLET = "Moto G4", "Pixel 7", "iPad Mini"  # the first is 360 by 640

# Lists what a designer or a screen reader would object to.
AUDIT = """() => {
  const faults = [], shown = (each) => each.checkVisibility();
  for (const each of [...document.querySelectorAll("button, input, textarea")].filter(shown)) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${each.name} is ${width} by ${height}`);
    if (!(each.ariaLabel || each.textContent.trim())) faults.push(`${each.name} has no name`);
    if (each.scrollHeight > each.clientHeight + 4 || each.scrollWidth > each.clientWidth + 4)
      faults.push(`${each.name} is clipped`);
  }
  for (const each of document.querySelectorAll("html, main"))
    if (each.scrollWidth > each.clientWidth) faults.push(`${each.tagName} scrolls sideways`);
  for (const each of document.images)
    if (each.complete && !each.naturalWidth) faults.push(`${each.src} is broken`);
  if (window.isSecureContext) faults.push("the page is trusted, as no phone's is");
  return faults;
}"""


def chromium():
    path = os.environ.get("MACROSCOPE_CHROMIUM") or shutil.which("chromium")
    assert path, "These tests need Chromium on the PATH, or its path in MACROSCOPE_CHROMIUM."
    return path


def named_link(port=0):
    link = listen(f"127.0.0.1:{port}")
    return link._replace(host=link.host.replace("127.0.0.1", NAME))


class Phone:
    """One tab. Buttons are found by their `name`."""

    def __init__(self, page, device):
        self.page, self.device = page, device

    def button(self, name):
        return self.page.locator(f'[name="{name}"]')

    async def tap(self, *names):
        for name in names:
            await self.page.locator(f'[name="{name}"]:not({BUSY}, {BUSY} *)').tap()

    async def shows(self, text):
        await self.page.get_by_text(text).first.wait_for()

    async def look(self, name):
        """Audits the screen, and keeps its picture if MACROSCOPE_SCREENSHOTS names a folder."""
        if folder := os.environ.get("MACROSCOPE_SCREENSHOTS"):
            await self.page.wait_for_timeout(300)
            path = Path(folder, f"phone-{name}-{self.device.replace(' ', '-')}.png")
            await self.page.screenshot(path=path, scale="css")
        assert await self.page.evaluate(AUDIT) == [], name


class Pocket:
    """Hands out phones. `errors` has whatever their pages have thrown or been forbidden."""

    def __init__(self, driver, browser, devices):
        self.driver, self.browser, self.devices, self.errors = driver, browser, devices, []
        self.hub = driver.shell.router.phones.hub

    async def scan(self, device=SMALL, context=None):
        options = {k: v for k, v in self.devices[device].items() if k != "default_browser_type"}
        context = context or await self.browser.new_context(**options | {"device_scale_factor": 1})
        page = await context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        await page.goto(self.hub.link.url)
        return Phone(page, device)

    async def join(self, name, device=SMALL):
        phone = await self.scan(device)
        await phone.page.get_by_role("button", name=name).wait_for()
        await phone.look("join")
        await phone.page.get_by_role("button", name=name).tap()
        await until(lambda: self.hub.asking)
        await phone.look("asking")
        self.driver.press("theirs")
        return phone


@asynccontextmanager
async def pocket(driver):
    """Turns a window's phones on, and starts the browser."""
    phones = driver.shell.router.phones
    phones.turn_on(named_link())
    try:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
            yield (made := Pocket(driver, browser, playwright.devices))
            await browser.close()
            assert made.errors == []
    finally:
        phones.hub.turn_off()

"""A real Chromium for the tests, and a user's hands on its board."""

import os
import re
import shutil
from pathlib import Path

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge", "msedge")
ON_WINDOWS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
ON_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")
WIDE = {"viewport": {"width": 1280, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
PATIENCE_MILLISECONDS = 30_000
# Each new window would load these pages of the browser's own, which takes longer than many a test.
UNSEEN_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"


def find_chromium():
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    applications = ("/Applications", os.path.expanduser("~/Applications"))  # noqa: PTH111 (never raises)
    usual = [
        *(Path(root, place) for root in roots for place in ON_WINDOWS),
        *(Path(root, f"{name}.app/Contents/MacOS", name) for root in applications for name in ON_MACOS),
    ]
    return next(filter(None, map(shutil.which, NAMES)), None) or next(filter(Path.is_file, usual), None)


def require_chromium():
    if found := find_chromium():
        return found
    reason = "these tests drive a real browser, and no Chromium, Chrome or Edge was found"
    if os.environ.get("BOOKMAKER_REQUIRE_BROWSER"):
        pytest.fail(f"{reason}, though BOOKMAKER_REQUIRE_BROWSER is set")
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser():
    executable = require_chromium()
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        # Only the last such switch counts, so ours must repeat Playwright's.
        with playwright.chromium.launch(executable_path=executable) as usual:
            command = usual.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = ",".join([*re.findall(r"--disable-features=([\w,]+)", command), UNSEEN_FEATURES])
        with playwright.chromium.launch(executable_path=executable, args=[f"--disable-features={disabled}"]) as lean:
            yield lean


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh profile. A script error, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def open_page(address, device=WIDE):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        own = (address.partition("#")[0].partition("?")[0], "blob:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


class Hands:
    """Works the board that is on show. Rows and columns count from 0."""

    def __init__(self, page):
        self.page = page
        self.board = page.locator(".board:visible")

    def cell(self, row, column):
        return self.board.locator(".row").nth(row).locator(".cell").nth(column)

    def middle(self, row, column):
        return self.cell(row, column).evaluate(
            "cell => { cell.scrollIntoView({block: 'nearest'}); const box = cell.getBoundingClientRect();"
            " return [box.x + box.width / 2, box.y + box.height / 2]; }"
        )

    def click(self, row, column, button="left"):
        self.page.mouse.click(*self.middle(row, column), button=button)

    def drag(self, start, end, button="left"):
        self.page.mouse.move(*self.middle(*start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.middle(*end), steps=2)
        self.page.mouse.up(button=button)

    def draw(self, picture):
        for row, line in enumerate(picture.split("/")):
            for column, mark in enumerate(line):
                if mark == "#":
                    self.click(row, column)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def picture(self, width=None, height=None):
        """The board's top left corner, with `#` for filled, `x` for crossed and `.` for blank."""
        rows = self.board.evaluate(
            "board => [...board.querySelectorAll('.row')].map(row => [...row.querySelectorAll('.cell')]"
            ".map(cell => ({filled: '#', crossed: 'x', blank: '.'})[cell.dataset.state]).join(''))"
        )
        return "/".join(row[:width] for row in rows[:height])

    def marked(self, mark):
        return self.board.locator(f".cell.{mark}")

"""Take the pictures of docs/studio.md. From the top of the checkout: python -m docs.make_studio_figures"""

import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from bookmaker.resources import SAMPLES
from tests.playable.browser import PHONE, WIDE, Hands, find_chromium
from tests.studio.running import choose_files, go_to, serving, settle

IMAGES = Path(__file__).with_name("images")
SPEC = """\
title: A Walk in the Park
author: Your Name
cover: {blurb: Six pictures are hiding in these grids.}
puzzles:
  - silhouettes/duck.png
  - {image: colour/fox.jpg, colors: 4}
  - silhouettes/mushroom.png
  - drawings/squirrel.png
  - {image: colour/strawberry.png, colors: 3}
  - silhouettes/rabbit.png
"""


def views(page):
    """Leads the page through the studio, and pauses with a name wherever a picture is wanted."""
    hands = Hands(page)
    settle(page)
    yield "book"
    hands.press("Pages")
    page.get_by_role("slider", name="Page").fill("8")
    yield "pages"

    go_to(page, "Draw")
    choose_files(page, "Import a picture or photo", SAMPLES / "silhouettes/sailboat.png")
    expect(page.get_by_alt_text("The imported picture")).to_be_visible()
    hands.draw("/..#/...#")
    expect(page.get_by_role("button", name="Make it fair")).to_be_enabled(timeout=20_000)
    yield "draw"

    go_to(page, "Solve")
    hands.press("Try an example")
    for _ in range(4):
        hands.press("Next step")
    yield "solve"

    go_to(page, "Play")
    page.get_by_role("link", name="Puzzle 2").click()
    for _ in range(24):
        hands.press("Hint")
        hands.press("Mark these cells")
    hands.press("Hint")
    yield "play"


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
        spec = Path(folder, "book.yaml")
        spec.write_text(SPEC, encoding="utf-8")
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with serving(spec) as address:
            for width, device in (("wide", WIDE), ("narrow", PHONE | {"device_scale_factor": 1.5})):
                page = browser.new_page(**device)
                page.goto(address)
                for name in views(page):
                    page.mouse.move(0, 0)
                    page.evaluate("name => name === 'solve' || scrollTo(0, 0)", name)
                    page.wait_for_timeout(800)
                    path = IMAGES / f"studio-{name}-{width}.png"
                    page.screenshot(path=path)
                    Image.open(path).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    main()

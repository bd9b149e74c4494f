"""Take the pictures of docs/studio.md. From the top of the checkout: python -m docs.make_studio_figures"""

import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from bookmaker.resources import SAMPLES
from tests.playable.browser import PHONE, WIDE, Hands, find_chromium
from tests.studio.running import edit, serving, settle

IMAGES = Path(__file__).with_name("images")
SPEC = """\
title: A Walk in the Park
cover: {design: gallery, blurb: Six pictures are hiding in these grids.}
defaults: {size: 25}
puzzles:
  - silhouettes/duck.png
  - {image: photos/dog.jpg, size: auto}
  - silhouettes/mushroom.png
  - {image: colour/fox.jpg, colors: 4}
  - {image: colour/strawberry.png, colors: 3}
  - silhouettes/rabbit.png
"""


def views(page):
    """Leads the page through the studio, and pauses with a name wherever a picture is wanted."""
    hands = Hands(page)
    settle(page)
    yield "book"
    expect(edit(page, 1).locator(".thumb").first).to_be_visible()
    yield "editor"
    hands.press("Close")
    hands.press("Cover")
    for design in page.locator(".of-designs img").all():
        design.scroll_into_view_if_needed()
        expect(design).not_to_have_js_property("naturalWidth", 0)
    page.locator(".book > .side").evaluate("side => side.scrollTo(0, 0)")
    yield "cover"


def save(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(800)
    page.screenshot(path=(path := IMAGES / f"studio-{name}.png"))
    Image.open(path).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, spec = playwright.chromium.launch(executable_path=find_chromium()), Path(folder, "book.yaml")
        with serving(spec) as address:
            page = browser.new_page(**WIDE)
            page.goto(address)
            expect(page.locator(".thumb").first).to_be_visible()
            save(page, "start")
            shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
            spec.write_text(SPEC, encoding="utf-8")
            for width, device in (("wide", WIDE), ("narrow", PHONE | {"device_scale_factor": 1.5})):
                page.close()
                page = browser.new_page(**device)
                page.goto(address)
                expect(page.locator(".card .level")).to_have_count(6)
                for name in views(page):
                    page.evaluate("scrollTo(0, 0)")
                    save(page, f"{name}-{width}")


if __name__ == "__main__":
    main()

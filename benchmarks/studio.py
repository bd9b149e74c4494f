"""Time a stroke's verdict and a rename beside a bare request, and the playable file beside the steps in it.

    python -m benchmarks.studio

Both are measured in a real Chromium, turn about with a `fetch` of an empty reply. A stroke counts from the mouse
button's release to the verdict's text on the page, on sample pictures at 40x40. A rename counts from Enter until the
card shows the title as the server saved it, in a book of 120 pictures that has finished building.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from playwright.sync_api import expect, sync_playwright

from bookmaker import puzzle_from_image, save_puzzle
from bookmaker.pipeline import maker
from bookmaker.playable.page import playable_page
from bookmaker.resources import SAMPLES
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.explain.steps import steps
from bookmaker.solver.verdict import judge
from bookmaker.wording.phrases import phrases_for
from tests.playable.browser import WIDE, Hands, find_chromium
from tests.studio.running import choose_files, serving, settle

PICTURES = ("silhouettes/owl.png", "silhouettes/castle.png", "drawings/squirrel.png")
STROKES = RENAMES = 20
BOOK_PUZZLES = 120

WATCH = """() => {
    const verdict = document.querySelector(".fairness");
    window.verdict = new Promise((resolve) =>
        addEventListener("pointerup", ({ timeStamp }) => {
            new MutationObserver((_, observer) => {
                observer.disconnect();
                resolve([performance.now() - timeStamp, verdict.querySelector("strong").textContent]);
            }).observe(verdict, { childList: true });
        }, { capture: true, once: true }),
    );
}"""
# The title is typed with a space after it, which is gone only when the saved one is shown.
WATCH_TITLE = """(field) => {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    window.renamed = new Promise((resolve) =>
        field.addEventListener("keydown", ({ timeStamp }) => {
            const typed = field.value;
            Object.defineProperty(field, "value", { configurable: true, get, set(title) {
                set.call(field, title);
                if (title === typed.trim()) resolve(performance.now() - timeStamp);
            }});
        }, { once: true }),
    );
}"""
BARE = """async () => {
    const start = performance.now();
    await (await fetch("/api/ping" + location.search)).json();
    return performance.now() - start;
}"""


def time_strokes(page, puzzle, folder):
    """Milliseconds for each stroke that line logic settles, and for a bare request after it."""
    save_puzzle(puzzle, folder / "grid.non")
    choose_files(page, "Open a puzzle", folder / "grid.non")
    hands = Hands(page)
    expect(hands.board.locator(".row")).to_have_count(puzzle.height)
    settle(page)
    cells = [(row, column) for row in range(puzzle.height) for column in range(puzzle.width)]
    for row, column in cells[:: len(cells) // STROKES + 1]:
        page.evaluate(WATCH)
        page.mouse.click(*hands.middle(row, column), button="right" if puzzle.answer[row][column] else "left", delay=80)
        milliseconds, verdict = page.evaluate("window.verdict")
        settle(page)
        if verdict == "Fair":
            yield milliseconds, page.evaluate(BARE)
        page.keyboard.press("Control+z")
        settle(page)


def verdicts():
    with (
        tempfile.TemporaryDirectory() as name,
        serving(Path(name, "book.yaml")) as address,
        sync_playwright() as driver,
    ):
        browser, pairs = driver.chromium.launch(executable_path=find_chromium()), []
        for picture in PICTURES:
            page = browser.new_page(**WIDE)
            page.goto(f"{address}#draw")
            pairs += time_strokes(page, puzzle_from_image(SAMPLES / picture, size="40x40"), Path(name))
            page.close()
    report("Stroke to verdict", pairs)


def list_pictures(spec):
    """No two have both the same picture and the same size."""
    pictures, entries = sorted((SAMPLES / "silhouettes").glob("*.png")), []
    for number in range(BOOK_PUZZLES):
        shutil.copy(pictures[number % len(pictures)], spec.with_name(f"{number}.png"))
        entries.append(f"  - {{image: {number}.png, size: {15 + number // len(pictures)}}}\n")
    spec.write_text("cover: true\npuzzles:\n" + "".join(entries), encoding="utf-8")


def renames():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as driver:
        list_pictures(spec := Path(name, "book.yaml"))
        with serving(spec) as address:
            page, pairs = driver.chromium.launch(executable_path=find_chromium()).new_page(**WIDE), []
            page.goto(address)
            settle(page)
            with mock.patch.object(maker, "make", wraps=maker.make) as make:  # it converts and proves
                for number in range(RENAMES):
                    field = page.get_by_label("Puzzle’s title").nth(number * BOOK_PUZZLES // RENAMES)
                    field.fill(f"Renamed {number} ")
                    field.evaluate(WATCH_TITLE)
                    field.press("Enter")
                    milliseconds = page.evaluate("window.renamed")
                    settle(page)
                    pairs.append((milliseconds, page.evaluate(BARE)))
    report(f"Rename among {BOOK_PUZZLES} puzzles", pairs)
    print(f"Puzzles converted or proved meanwhile: {make.call_count}.")


def report(what, pairs):
    own, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{what}, median of {len(pairs)}: {own:.1f} ms. Bare request: {bare:.1f} ms. {own / bare:.1f} times.")


def playable_file():
    made = [puzzle_from_image(path, size=25) for path in sorted((SAMPLES / "silhouettes").iterdir())]
    judged = [(puzzle, verdict := judge(puzzle), grade(puzzle, verdict)) for puzzle in made]
    book = (judged * BOOK_PUZZLES)[:BOOK_PUZZLES]  # each is packed alone, so repeats save nothing
    start = time.perf_counter()
    count = sum(len(steps(puzzle, verdict)) for puzzle, verdict, _ in book)
    middle = time.perf_counter()
    size = len(playable_page("Benchmark", book, phrases_for()).encode())
    seconds = time.perf_counter() - middle
    print(
        f"Playable file of {BOOK_PUZZLES} puzzles at size 25: {size / 1000:.0f} kB in {seconds:.2f} s."
        f" Finding its {count:,} steps alone: {middle - start:.2f} s."
    )


if __name__ == "__main__":
    expect.set_options(timeout=300_000)
    verdicts()
    renames()
    playable_file()

"""A studio on a free port, for whatever drives it with a browser."""

import threading
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from bookmaker.studio.app import create_app
from bookmaker.studio.server import address_of, listen
from bookmaker.studio.session import Session


@contextmanager
def serving(spec_path, memory=None, port=0, token="ours"):
    """Gives its address."""
    with closing(Session(spec_path, memory)) as session:
        server = listen(create_app(session, token), port)
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02})
        thread.start()
        try:
            yield address_of(server, token)
        finally:
            server.shutdown()
            thread.join()


def settle(page):
    """Wait until the view on show has heard all that it asked the server."""
    expect(page.locator("[aria-busy=false]:visible")).to_have_count(1)


def go_to(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()
    expect(page.locator(f"main > .{view.lower()}")).to_be_visible()


def choose_files(page, button, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files(paths)


def downloaded(hands, button):
    with hands.page.expect_download() as download:
        hands.press(button)
    return download.value


def enter(field, text):
    field.fill(text)
    field.press("Tab")


def cards(page):
    return page.locator(".card")


def title_fields(page):
    return cards(page).get_by_label("Puzzle’s title")


def titles(page):
    settle(page)
    return title_fields(page).evaluate_all("all => all.map((field) => field.value)")


def setting(within, name):
    """The control of a spec's key, in the form that is on show."""
    return within.locator(f".setting[data-name={name}]:visible :is(select, input, textarea):visible")


def edit(page, number):
    """Open the editor of a card, counted from 0."""
    settle(page)
    cards(page).nth(number).get_by_role("button", name="Edit").click()
    return page.locator("dialog.editor")


def touch_up(hands, number):
    edit(hands.page, number).get_by_role("button", name="Touch up").click()
    expect(hands.page.get_by_text("This is a puzzle of the book.")).to_be_visible()


def add(page, choice):
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name=choice).click()


def drop(page, *paths):
    """As from the system's file manager."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})

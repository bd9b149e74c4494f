import gzip
import subprocess
import sys

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.picture_files.load import load
from bookmaker.picture_files.svg.limits import MOST_DEPTH
from tests.picture_files.drawings import SQUARE, box, image, link, styled, svg

LINKS = {
    "use": ('<g id="n{}">{}</g>', '<use href="#n{}"/>'),
    "pattern": ('<pattern id="n{}" width="1" height="1">{}</pattern>', box('fill="url(#n{})"')),
    "inherited": ('<pattern id="n{}" width="1" height="1">{}</pattern>', '<g stroke="url(#n{})">' + SQUARE + "</g>"),
    "mask": ('<mask id="n{}">{}</mask>', box('fill="#fff" style="mask:url(#n{})"')),
    "clip": ('<clipPath id="n{}">{}</clipPath>', box('clip-path="url(#n{})"')),
    "marker": ('<marker id="n{}">{}</marker>', '<path d="M0 0L1 1" marker-end="url(#n{})"/>'),
    "variable": ('<mask id="n{}">{}</mask>', box('style="--m:url(#n{});mask:var(--m)"')),
    "filter": ('<filter id="n{0}"><feImage href="#g{0}"/></filter><g id="g{0}">{1}</g>', box('filter="url(#n{})"')),
}


def chain(kind, levels, copies=1, first=SQUARE):
    holder, user = LINKS[kind]
    parts = [holder.format(level, user.format(level - 1) * copies if level else first) for level in range(levels + 1)]
    return f"<defs>{''.join(parts)}</defs>{user.format(levels)}"


def embedded(levels, body=SQUARE):
    return embedded(levels - 1, image(link(svg(body)))) if levels else body


def entities(first, levels):
    swelling = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(levels))
    return svg(f"&e{levels};", before=f"<!DOCTYPE svg [<!ENTITY e0 '{first}'>{swelling}]>")


DOUBLING = ";".join(f"--v{n + 1}:var(--v{n}) var(--v{n})" for n in range(40))
ZIGZAG = f'<polyline points="{"1,2 3,4 " * 100}" marker-mid="url(#m)"/>'
PAST_A_LIMIT = {
    **{f"long {kind} chain": (svg(chain(kind, 200)), "120 levels") for kind in LINKS},
    **{f"{kind} copies": (svg(chain(kind, 4, 10)), "5,000 parts") for kind in LINKS},
    "groups": (svg("<g>" * 300 + "</g>" * 300), "120 levels"),
    "corners": (svg(f'<marker id="m">{SQUARE * 40}</marker>{ZIGZAG}'), "5,000 parts"),
    "blurs": (svg(chain("use", 3, 8, box('style="filter:blur(9px)"'))), "5,000 parts"),
    "wide effect": (
        svg('<filter id="f"><feMorphology radius="60"/></filter>' + box('filter="url(#f)"')),
        "5,000 parts",
    ),
    "embedded": (svg(embedded(5)), "4 levels"),
    "embedded copies": (svg(chain("use", 2, 10, embedded(1, chain("use", 2, 10)))), "5,000 parts"),
    "embedded groups": (svg(embedded(1, "<g>" * 300 + "</g>" * 300)), "120 levels"),
    "entity shapes": (entities(SQUARE, 4), "5,000 parts"),
    "entity text": (entities("laugh" * 200, 9), "entities"),
    "variables": (svg(box(f'style="--v0:red;{DOUBLING};fill:var(--v40)"')), "20,000 characters"),
    "selectors": (svg(styled("a " + "g " * 12 + "rect{fill:red}", "<g>" * 60 + SQUARE + "</g>" * 60)), "steps"),
    "packed": (gzip.compress(svg(" " * 11_000_000), 1), "10 MB"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_drawing_past_a_limit_is_refused_with_that_limit(name):
    data, limit = PAST_A_LIMIT[name]
    with pytest.raises(BookmakerError, match=f"{limit}.*Export it as PNG"):
        load(data, 50)


@pytest.mark.parametrize("kind", LINKS)
def test_references_in_a_ring_are_cut(kind):
    assert load(svg(SQUARE + chain(kind, 3, first=LINKS[kind][1].format(3))), 50).picture.getbbox()


def test_many_honest_copies_are_drawn_and_unused_ones_cost_nothing():
    dots = "".join(f'<use href="#d" x="{n % 80}" y="{n // 80}"/>' for n in range(6400))
    assert load(svg(f'<circle id="d" r=".5"/>{dots}'), 50).picture.getbbox() == (0, 0, 40, 40)
    assert load(svg(f'{box()}<g display="none">{chain("use", 9, 10)}</g>'), 50).picture.getbbox()


IN_A_SMALL_THREAD = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from bookmaker.picture_files.load import load
threading.stack_size(512 * 1024)
print(len([*ThreadPoolExecutor(1).map(lambda data: load(data, 20), sys.stdin.buffer.read().splitlines())]))
"""


def test_the_deepest_drawings_need_little_stack():
    groups = '<g opacity=".999">' * (MOST_DEPTH - 2) + SQUARE + "</g>" * (MOST_DEPTH - 2)
    bodies = [groups, *(chain(kind, MOST_DEPTH // 3 - 2) for kind in ("use", "mask", "clip", "pattern"))]
    command = [sys.executable, "-c", IN_A_SMALL_THREAD]
    done = subprocess.run(command, input=b"\n".join(map(svg, bodies)), capture_output=True, check=True)
    assert int(done.stdout) == len(bodies)


def test_a_drawing_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr("bookmaker.picture_files.svg.draw.MOST_SECONDS", 0.2)
    with pytest.raises(BookmakerError, match="seconds to draw"):
        load(svg('<path d="M0 0L99 99" stroke="red" stroke-width="90" stroke-dasharray=".0002"/>' * 50), 500)


def test_a_renderer_that_dies_takes_nothing_with_it(monkeypatch, tmp_path):
    (tmp_path / "dying.py").write_text("import os; os._exit(134)")
    monkeypatch.setattr("bookmaker.picture_files.svg.renderer.__file__", str(tmp_path / "dying.py"))
    with pytest.raises(BookmakerError, match="cannot draw"):
        load(svg(chain("pattern", 1)), 50)

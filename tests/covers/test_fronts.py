"""What a cover draws, read from its shapes: every design, with no PDF written."""

import random
from functools import cache
from itertools import combinations, permutations

import pytest

from bookmaker.colours import WHITE, from_rgb
from bookmaker.drawing.shapes import Boxes, Ornament, Text
from bookmaker.drawing.text import texts_of
from bookmaker.manuscript import Manuscript, Part, Proved
from bookmaker.pages.cover.choosing import choose_pictures
from bookmaker.pages.cover.claims import back_claims, front_claims, levels_to_claim
from bookmaker.pages.cover.inks import contrast
from bookmaker.pages.cover.matching import meet
from bookmaker.pages.cover.sheet import cover_sheet, front_sheet, kit_for
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.cover.wrap import wrap_for
from bookmaker.pages.design import Design
from bookmaker.pages.figures import sketch
from bookmaker.puzzle import LEVELS, Puzzle
from bookmaker.resources import FONTS
from bookmaker.solver.results import Difficulty, Verdict
from bookmaker.spec.cover import DESIGNS, MOST_ON_THE_FRONT
from bookmaker.spec.loading import load_book
from bookmaker.spec.look import PLAIN, look_names
from bookmaker.spec.ornaments import ornament_sets
from tests.books import grids, write_spec
from tests.solver.plain import random_puzzle

DRESSED = [name for name in look_names() if name != PLAIN]
WORDS = {"title": "Owls and Others", "subtitle": "By night", "series": "Zoo Logic", "author": "Bookmaker Press"}


def own_colour(number):
    return from_rgb(200, 10 * number, 1)


@cache
def manuscript(levels=LEVELS * 3):
    """Each puzzle is in a colour of its own."""
    proved = []
    for number, level in enumerate(levels, 1):
        puzzle = Puzzle.from_grid(random_puzzle(number, 5, 5).answer, colors=[own_colour(number)])
        verdict, difficulty = Verdict("unique", "line", puzzle.answer), Difficulty(level, 1, 1)
        proved.append(Proved(number=number, puzzle=puzzle, verdict=verdict, difficulty=difficulty))
    return Manuscript((Part("", "", tuple(proved)),))


def kit_of(folder, ornaments=None, count=12, **settings):
    book = load_book([write_spec(folder, puzzles=grids(1), **WORDS | settings)])
    design, cover = Design(book), book.spec.cover
    design.ornaments = ornaments or design.ornaments
    shown = choose_pictures(puzzles := manuscript((LEVELS * 3)[:count]), cover, {})
    return cover, kit_for(cover, wrap_for(book, cover, 200), puzzles, design, shown)


def holds(contour, x, y):
    """Taking each curve for the lines through its controls, which lie just outside it."""
    ends = [point for step in contour for point in step]
    edges = zip(ends, [*ends[1:], ends[0]], strict=True)
    return sum(x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges if (b > y) != (d > y)) % 2


def inks_and_grounds(sheet):
    """For each letter, its colour and that of the last thing painted under its middle."""
    painted, pairs = [], set()

    def under(u, v):
        for box, colour, item, contours in reversed(painted):
            is_near = box.left <= u <= box.right and box.top <= v <= box.bottom
            if is_near and (not item or any(holds(each, u - item.box.left, v - item.box.top) for each in contours)):
                return colour
        raise AssertionError(f"nothing is painted at {u}, {v}")

    for item in sheet.items:
        if isinstance(item, Ornament):
            painted += [(item.box, curve.colour, item, curve.contours) for curve in item.curves if not curve.pen]
            continue
        for shape in item.drawing.shapes:
            if isinstance(shape, Boxes):
                painted += [(box.moved(item.left, item.top), shape.colour, None, ()) for box in shape.boxes]
            for x, y, words in shape.pieces if isinstance(shape, Text) else ():
                for along in (0.1, 0.5, 0.9):
                    u, v = x + along * shape.font.width(words, shape.size), y - 0.3 * shape.size
                    u, v = (item.left - v, item.top + u) if item.turned else (item.left + u, item.top + v)
                    pairs.add((shape.colour, under(u, v)))
    return pairs


def assert_legible(cover, kit):
    pairs = inks_and_grounds(cover_sheet(cover, kit, 200)[0])
    assert pairs
    for ink, ground in pairs:
        assert contrast(ink, ground) >= (3.3 if ink == WHITE else 4.5), (ink, ground)


@pytest.mark.parametrize("design", DESIGNS)
def test_text_stands_out_in_every_volume(tmp_path, design):
    for volume in range(1, 6):
        assert_legible(*kit_of(tmp_path, volume=volume, cover={"design": design}))


@pytest.mark.parametrize("design", DESIGNS)
def test_text_stands_out_in_the_colours_of_any_subject(tmp_path, design):
    for ornaments in list(ornament_sets().values())[DESIGNS.index(design) % 3 :: 3]:
        assert_legible(*kit_of(tmp_path, ornaments, volume=1, cover={"design": design}))


@pytest.mark.parametrize("design", DESIGNS)
def test_text_stands_out_in_any_colours_of_a_spec(tmp_path, design):
    dice = random.Random(design)
    pairs = [("#777777", "#777777"), ("#ff0000", "#00a000"), ("#ffffff", "#ffff00"), ("#000000", "#000080")]
    pairs += [[from_rgb(*dice.randbytes(3)) for _ in range(2)] for _ in range(6)]
    for colour, accent in pairs:
        assert_legible(*kit_of(tmp_path, volume=2, cover={"design": design, "color": colour, "accent": accent}))


def test_a_designs_own_colours_are_not_changed_where_they_can_be_read(tmp_path):
    for volume in range(1, 6):
        kit = kit_of(tmp_path, volume=volume, cover={"design": "gallery"})[1]
        assert kit.accent_ink == kit.accent


def test_a_look_gives_the_first_volume_its_subjects_colour_and_no_other_volume(tmp_path):
    holly = ornament_sets()["christmas"]
    grounds = [kit_of(tmp_path, holly, volume=each, cover={"design": "festive"})[1].colour for each in range(1, 6)]
    assert grounds[0] == holly.colors[0] and len(set(grounds)) == 5


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("page", ["letter", "6x9in", "8.25x6in"])
def test_a_front_shows_just_the_listed_pictures_inside_its_margins(tmp_path, design, page):
    for count in range(1, MOST_ON_THE_FRONT + 1):
        listed = list(range(12, 12 - count, -1))
        cover, kit = kit_of(tmp_path, page=page, cover={"design": design, "puzzles": listed})
        sheet, places = front_sheet(cover, kit), {}
        for item in sheet.items:
            places |= {each.colour: item.box for each in getattr(item, "curves", None) or item.drawing.shapes}
        assert {number for number in range(1, 13) if own_colour(number) in places} == set(listed)
        boxes = [places[own_colour(number)] for number in listed]
        for box in boxes:
            assert kit.wrap.margin - 6 <= box.left <= sheet.width - kit.wrap.margin - box.width + 6
            assert box.width > 15
        assert not any(meet(one.inset(0.15 * one.width), other) for one, other in permutations(boxes, 2))


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(("count", "settings"), [(1, {}), (3, {}), (6, {}), (4, {"puzzles": [1, 2, 3]})])
def test_the_back_of_a_small_book_shows_only_what_the_front_does_not(tmp_path, design, count, settings):
    cover, kit = kit_of(tmp_path, count=count, cover={"design": design, **settings})
    front, back = set(), set()
    for item in cover_sheet(cover, kit, 200)[0].items:
        colours = {each.colour for each in getattr(item, "curves", None) or item.drawing.shapes}
        side = back if item.box.right < kit.wrap.spine.left else front
        side |= {number for number in range(1, count + 1) if own_colour(number) in colours}
    assert front and not front & back
    assert len(back) == min(3, count - len(front))


@pytest.mark.parametrize("look", DRESSED)
def test_a_looks_cover_has_the_type_and_the_colours_of_its_pages(tmp_path, look):
    grounds = set()
    for volume in range(1, 6):
        cover, kit = kit_of(tmp_path, look=look, volume=volume, cover=True)
        assert_legible(cover, kit)
        drawings = [item.drawing for item in front_sheet(cover, kit).items if not isinstance(item, Ornament)]
        fonts = {shape.font for each in drawings for shape in each.shapes if isinstance(shape, Text)}
        assert fonts - {kit.design.puzzle_style.font} == {kit.design.book.display_font, kit.design.book.aside_font}
        assert kit.design.inks.deep in (kit.colour, kit.accent) or (look == "festive" and volume > 1)
        grounds.add(kit.colour)
    assert len(grounds) == 5


@pytest.mark.parametrize("look", DRESSED)
@pytest.mark.parametrize("page", ["letter", "5x8in", "8.25x6in"])
def test_no_words_of_a_looks_cover_meet_other_words_or_the_barcode(tmp_path, look, page):
    words = {"title": "The Very Big Book of Picture Puzzles for Adults and Clever Children", "volume": 12}
    for blurb in ("", "A long evening of quiet puzzles. " * 25):
        cover, kit = kit_of(tmp_path, look=look, page=page, language="de", cover={"blurb": blurb}, **words)
        assert_legible(cover, kit)
        items = [item for item in cover_sheet(cover, kit, 200)[0].items if not isinstance(item, Ornament)]
        boxes = [item.box.inset(0.5) for item in items if texts_of(item.drawing)]
        assert not any(meet(*pair) for pair in combinations([*boxes, kit.wrap.barcode_space], 2))


@pytest.mark.parametrize(
    ("counts", "claim"),
    [
        ((5, 5, 5, 2), "Easy to Expert"),
        ((5, 5, 5, 1), "Easy to Hard"),
        ((1, 5, 1, 5), "Easy to Expert"),
        ((9, 0, 0, 1), "Easy"),
        ((0, 0, 1, 0), "Hard"),
        ((2, 1, 1, 1), None),
    ],
)
def test_one_puzzle_does_not_make_the_top_of_a_range(tmp_path, counts, claim):
    book = manuscript(tuple(level for level, count in zip(LEVELS, counts, strict=True) for _ in range(count)))
    design = kit_of(tmp_path, cover=True)[1].design
    assert front_claims(book, levels_to_claim(book), design)[1:] == [claim] * bool(claim)
    assert any("xpert" in each for each in back_claims(book, levels_to_claim(book), design)) == (counts[-1] > 1)


@pytest.mark.parametrize("design", ["bunting", "field", "festive"])
@pytest.mark.parametrize("page", ["letter", "6x9in"])
def test_the_main_picture_has_all_its_clues(tmp_path, design, page):
    cover, kit = kit_of(tmp_path, page=page, cover={"design": design})
    drawings = [item.drawing for item in front_sheet(cover, kit).items if not isinstance(item, Ornament)]
    texts = [text for each in drawings for text in texts_of(each) if text.font == kit.design.puzzle_style.font]
    puzzle = manuscript().puzzles[kit.drawn_large[-1] - 1].puzzle
    lengths = [str(run.length) for clue in puzzle.rows + puzzle.columns for run in clue]
    assert sorted(words for text in texts for *_, words in text.pieces if words != "0") == sorted(lengths)


@pytest.mark.parametrize("design", ["field", "festive"])
@pytest.mark.parametrize(("page", "has_small_ones"), [("letter", True), ("6x9in", False)])
def test_a_narrow_front_has_no_small_pictures(tmp_path, design, page, has_small_ones):
    items = front_sheet(*kit_of(tmp_path, page=page, cover={"design": design})).items
    shapes = [shape for item in items if not isinstance(item, Ornament) for shape in item.drawing.shapes]
    colours = {shape.colour for shape in shapes if isinstance(shape, Boxes)}
    assert (sum(own_colour(number) in colours for number in range(1, 13)) > 1) == has_small_ones


def test_a_bare_silhouette_is_a_lump_and_a_face_is_not():
    block, face = sketch("#####\n" * 5), sketch("#.#.#\n#####\n#.#.#\n#...#\n##.##")
    assert [Showpiece(cells, ("#000000",), None).is_lump for cells in (block, face)] == [True, False]


def test_a_font_that_lacks_a_letter_of_the_title_is_named(tmp_path):
    cover, kit = kit_of(tmp_path, title="Совы", cover={"font": str(FONTS / "LilitaOne-Regular.ttf")})
    assert [notice.code for notice in cover_sheet(cover, kit, 200)[1]] == ["cover-font-lacks"]

import string

from hypothesis import given
from hypothesis import strategies as st

from bookmaker.lettering.glyphs import glyph_of
from bookmaker.lettering.lines import arrangements

LETTERS = string.ascii_letters + string.digits + "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœłńśźżąęčěřšůžőűğışțÀÉÖÜÑÇÅØŁ-'!?ʻ"
LETTERS += "ơưƠƯảẻỉỏủỷạịỵấầẩẫậắằẳẵặớờởỡợứừửữựỞỰ"


def drawn(grid):
    return ["".join(".#"[cell] for cell in row) for row in grid]


def test_an_accent_stands_clear_of_its_letter():
    assert drawn(next(arrangements("Zoë"))) == [
        "#####......#..#",
        "....#..........",
        "...#...##...##.",
        "..#...#..#.#..#",
        ".#....#..#.####",
        "#.....#..#.#...",
        "#####..##...###",
    ]
    assert next(arrangements("Zoe\u0308")) == next(arrangements("Zoë"))


def test_no_two_letters_look_alike():
    assert len(set(map(glyph_of, LETTERS.replace("0", "")))) == len(LETTERS) - 1


def test_a_line_breaks_at_a_space_or_between_syllables():
    for word, lines in {
        "Mary Ann": ("Mary", "Ann"),
        "Anna-Lena": ("Anna-", "Lena"),
        "teacher": ("tea", "cher"),
        "Sascha": ("Sa", "scha"),
    }.items():
        two = [row.strip(".") for row in drawn(list(arrangements(word))[1]) if "#" in row]
        assert two == [row.strip(".") for line in lines for row in drawn(next(arrangements(line))) if "#" in row]


@given(st.text(LETTERS + " ", min_size=1, max_size=14).filter(str.strip))
def test_every_arrangement_holds_each_cell_of_each_letter_and_no_margin(word):
    grids = list(arrangements(word))
    assert {sum(map(sum, grid)) for grid in grids} == {sum(len(glyph_of(each)) for each in word if each != " ")}
    for grid in grids:
        columns = list(zip(*grid, strict=True))
        assert all(map(any, (grid[0], grid[-1], columns[0], columns[-1])))

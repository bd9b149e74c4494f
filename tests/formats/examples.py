"""Two small puzzles in every format, written by hand, and random puzzles for property tests."""

from random import Random

from hypothesis import strategies as st

from bookmaker.colours import from_rgb
from bookmaker.formats.reading import read_puzzles
from bookmaker.puzzle import Puzzle

STEPS = Puzzle.from_grid([[1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 1]])
FLAG = Puzzle.from_grid([[1, 1, 2], [0, 2, 2]], colors=["#cc0000", "#000000"])

STEPS_FILES = {
    "a.non": "width 4\nheight 3\n\nrows\n2,1\n0\n3\n\ncolumns\n1\n1,1\n1\n1,1\n",
    "blank-clue.non": "width 4\nheight 3\nrows\n2 1\n\n3\n\ncolumns\n1\n1 1\n1\n1 1\n\n* * . *\n. . . .\n. * * *\n",
    "counted-headings.non": "rows 3\n2 1\n0\n3\ncolumns 4\n1\n1 1\n1\n1 1\n",
    "size-synonyms.non": "rows 3\ncolumns 4\nrows\n2 1\n0\n3\ncolumns\n1\n1 1\n1\n1 1\n",
    "goal-alone.non": "width 4\nheight 3\ngoal\n1101\n0000\n0111\n",
    "typed.txt": "Rows:\n2 1\n0\n3\nColumns:\n1\n1, 1\n1\n1, 1\n",
    "slashes.txt": "rows: 2 1 / 0 / 3\ncols: 1 / 1 1 / 1 / 1 1\n",
    "a.xml": (
        '<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">\n<puzzleset><puzzle>\n<clues type="rows">\n'
        "<line><count>2</count><count>1</count></line><line/><line><count>3</count></line></clues>\n"
        "<solution><image>|XX.X||....|\n|.XXX|</image></solution></puzzle></puzzleset>\n"
    ),
    "a.g": "Steps\n: rows\n2 1\n\n3\n: columns\n1\n1 1\n1\n1 1\n: end\nnotes\n",
    "a.nin": "# a comment\n4 3\n2 1\n0\n3\n\n# columns\n1\n1 1\n1\n1 1\n",
    "a.mk": "3 4\n2 1\n0\n3\n#\n1\n1 1\n1\n1 1\n",
    "a.jcp": "43\n21\n0\n3\n1\n11\n1\n11\n",
    "a.cwd": "3\n4\n2 1\n0\n3\n\n1\n1 1\n1\n1 1\n",
    "blank-clue.cwd": "3\n4\n2 1\n\n3\n\n1\n1 1\n1\n1 1\n",
    "a.gno": "[Dimensions]\n3\n4\n[Row clues]\n2, 1\n0\n3\n[Column clues]\n1\n1, 1\n1\n1, 1\n[Working grid]\n0 0\n",
    "solution-alone.gno": "[Dimensions]\n3\n4\n[Solution]\n2 2 1 2\n1 1 1 1\n1 2 2 2\n",
    "a.json": '{"rows": [[2, 1], [], [3]], "columns": [[1], [1, 1], [1], [1, 1]]}',
    "zero.json": '{"columns": [[1], [1, 1], [1], [1, 1]], "rows": [[2, 1], [0], [3]]}',
    "grid.json": "[[1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 1]]",
    "pynogram.txt": "# steps\n[clues]\ncolumns = 1, '1 1'  ; two\n  1, 1 1\nrows =\n  2 1\n  0\n  3\n",
    "pattern.txt": "4x3:1/1.1/1/1.1/2.1//3\n",
    "pattern-link.txt": "https://example.com/js/pattern.html#4x3%3A1/1.1/1/1.1/2.1//3,m\n",
    "a.sav": "SAVEFILE:7:Puzzles\nGAME    :7:Pattern\nCPARAMS :3:4x3\nDESC    :18:1/1.1/1/1.1/2.1//3\n",
    "puzzlink.txt": "https://puzz.link/p?nonogram/4/3/1g111g1112h3\n",
    "a.url": "[InternetShortcut]\nURL=https://puzz.link/p?nonogram/4/3/1g111g1112h3g\n",
    "pzpr.txt": "pzprv3\nnonogram\n3\n4\n. . . 1 . 1\n. . 1 c1 1 1\n2 1 # + . .\n. . . . . .\n. 3 . . . .\n",
    "a.nonogram": (
        "<FreeNono><Nonograms><Nonogram>\n<line> x x _ x </line>\n<line> _ _ _ _ </line>\n<line> _ x x x </line>\n"
        "</Nonogram></Nonograms></FreeNono>\n"
    ),
    "a.pbm": "P1\n# steps\n4 3\n1 1 0 1\n0000\n0111\n",
    "marks.csv": "x,x,,x\n,,,\n,x,x,x\n",
    "numbers.csv": "1;1;0;1\n0;0;0;0\n0;1;1;1\n",
    "a.txt": "##.#\n....\n.###\n",
    "digits.txt": "1101\n0000\n0111\n",
    "spaced.txt": "x x _ x\n_ _ _ _\n_ x x x\n",
}
FLAG_FILES = {
    "a.non": 'color r #cc0000\nwidth 3\nheight 2\nrows\n2r,1\n2c\ncolumns\n1r\n1r,1\n2\ngoal "rr10cc"\n',
    "nonny.non": "width 3\nheight 2\ncolor red CC0000 %\nrows\nred: 2, black: 1\n2\ncolumns\nred 1\nred 1 black 1\n2\n",
    "a.pbn": (
        '<puzzleset><puzzle defaultcolor="white"><color name="r" char="r">c00</color>'
        '<color name="white" char=" ">fff</color><solution><image>|rrX|\n| XX|</image></solution></puzzle></puzzleset>'
    ),
    "a.g": "#deklarace\n 0:   white\n @:r  #cc0000 red\n 1:X  black\n:\n2@ 1\n2\n:\n1@\n1@ 1\n2\n",
    "a.json": (
        '{"colors": ["#cc0000", "#000000"], "rows": [[[2, 1], [1, 2]], [[2, 2]]],'
        ' "columns": [[[1, 1]], [[1, 1], [1, 2]], [[2, 2]]]}'
    ),
    "a.toml": '[colors]\ndefs = ["red = (204,0,0)"]\n[clues]\nrows = """\n2red 1, 2\n"""\ncolumns = "1red,1red 1,2"\n',
    "a.csv": "#cc0000,#CC0000,black\nwhite,#000,x\n",
}


def read_one(text: str, name: str = "a.txt") -> Puzzle:
    (puzzle,) = read_puzzles(text.encode(), name)
    return puzzle


def task(puzzle: Puzzle) -> tuple:
    """What every format has to keep."""
    return puzzle.rows, puzzle.columns, puzzle.colors


@st.composite
def puzzles(draw: st.DrawFn, *, in_colour: bool = False) -> Puzzle:
    """Never square, as a square hides a swap of width and height. Every colour of the palette is used."""
    width, height = draw(st.lists(st.integers(1, 20), min_size=2, max_size=2, unique=True))
    levels = st.integers(0, 255)
    inks = draw(st.lists(st.builds(from_rgb, levels, levels, levels), min_size=2, max_size=32, unique=True))
    inks = inks[: width * height] if in_colour else ["#000000"]
    random, density = Random(draw(st.integers())), draw(st.floats(0, 1))
    cells = [random.randint(1, len(inks)) * (random.random() < density) for _ in range(width * height)]
    for colour, place in enumerate(random.sample(range(len(cells)), len(inks) * in_colour), 1):
        cells[place] = colour
    return Puzzle.from_grid([cells[start : start + width] for start in range(0, len(cells), width)], colors=inks)

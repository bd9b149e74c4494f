"""The XML of webpbn.com and pbnsolve: a set of puzzles, each with clues, a goal or both."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape

from bookmaker.colours import BLACK, WHITE, parse_colour
from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import (
    HIDDEN_REFUSED,
    TRIDDLER_REFUSED,
    Picture,
    WrittenClue,
    credited,
    credits_of,
    each,
    from_clues,
    from_picture,
)
from bookmaker.formats.lines import at_line, check_puzzle_count, check_run_count
from bookmaker.formats.palette import Palette, letters_for
from bookmaker.formats.xml_tree import Element, parse
from bookmaker.puzzle import Puzzle, check_size


def recognises(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r"<(\w+:)?puzzle(set)?[\s>]", text, re.I))


def read(text: str) -> list[Puzzle]:
    root = parse(text)
    puzzles = [root] if root.tag == "puzzle" else root.all("puzzle")
    if not puzzles:
        raise BookmakerError("this XML has no <puzzle> in a <puzzleset>. Export it as webpbn XML.", line=root.line)
    check_puzzle_count(len(puzzles))
    defaults = {tag: root.text_of(tag) for tag in ("author", "copyright")}

    def read_one(element: Element) -> Puzzle:
        credits = {tag: element.text_of(tag) or default for tag, default in defaults.items()}
        with at_line(element.line):
            return credited(_puzzle(element), title=element.text_of("title"), **credits)

    return each(read_one, puzzles)


def _puzzle(element: Element) -> Puzzle:
    if (kind := element.word("type", "grid")) != "grid":
        unknown = f"a puzzle of type {quoted(kind)} cannot be printed. Use one of type 'grid'."
        raise BookmakerError(TRIDDLER_REFUSED if kind == "triddler" else unknown)
    colours = _Colours(element)
    sides = {clues.word("type"): clues.all("line") for clues in element.all("clues")}
    check_size(len(sides.get("columns", [None])), len(sides.get("rows", [None])))
    clues = {side: each(colours.clue, lines) for side, lines in sides.items() if side in ("rows", "columns")}
    goals = [solution for solution in element.all("solution") if solution.word("type", "goal") == "goal"]
    picture = next((colours.picture(image) for goal in goals for image in goal.all("image")), None)
    if len(clues) < 2:
        if picture is None:
            raise BookmakerError("this puzzle has neither both sets of clues nor a goal. Export it again with them.")
        drawn = from_picture(picture)
        for side, derived in (("rows", drawn.rows), ("columns", drawn.columns)):
            runs = ([(length, drawn.colors[colour - 1]) for length, colour in clue] for clue in derived)
            clues.setdefault(side, [WrittenClue(picture.line, clue) for clue in runs])
    return from_clues(clues["rows"], clues["columns"], order=colours.palette.declared.values(), picture=picture)


class _Colours:
    """One puzzle's colours, by name for its clues and by character for its image."""

    def __init__(self, puzzle: Element) -> None:
        self.default = puzzle.word("defaultcolor", "black")
        self.background = puzzle.word("backgroundcolor", "white")
        self.palette = Palette()
        self.names = {"X": "black", ".": "white"}
        for colour in puzzle.all("color"):
            with at_line(colour.line):
                self.palette.declared[colour.word("name")] = parse_colour(colour.text[:99] or colour.word("name"))
            if character := colour.attributes.get("char"):
                self.names[character] = colour.word("name")
        if self.background != "white" or "white" in self.palette.declared:
            self.palette.declared.setdefault("white", WHITE)
        self.palette.move_to_white_paper(self.palette.declared.get(self.background, BLACK))
        self.palette.declared.setdefault("black", BLACK)

    def clue(self, line: Element) -> WrittenClue:
        check_run_count(len(line.children), line.line)
        if line.text.strip(", \t\n") or len(line.all("count")) < len(line.children):
            raise BookmakerError(f"a <line> may hold only <count> elements. {HIDDEN_REFUSED}", line=line.line)
        runs = []
        for count in line.all("count"):
            with at_line(count.line):
                if not re.fullmatch(r"[0-9]{1,6}", count.text):
                    raise BookmakerError(f"{quoted(count.text)} is not a run's length. Write a whole number.")
                if int(count.text):
                    runs.append((int(count.text), self._ink(count.word("color", self.default))))
        return WrittenClue(line.line, runs)

    def picture(self, image: Element) -> Picture | None:
        """None for an image with cells that are not settled."""
        blank = r"[^\S ]" if " " in self.names else r"\s"
        rows = [re.sub(blank, "", row) for row in image.text.split("|")[1::2]]
        marks = set().union(*rows)
        if not rows or {"?", "["} & (marks - {*self.names}):
            return None
        with at_line(image.line):
            check_size(max(map(len, rows)), len(rows))
            if unknown := sorted(marks - {*self.names}):
                raise BookmakerError(f"{quoted(unknown[0])} in the image is no colour. Declare it in a <color>.")
            inks = {mark: self._ink(self.names[mark]) for mark in sorted(marks) if self.names[mark] != self.background}
        return Picture(image.line, [[inks.get(mark) for mark in row] for row in rows])

    def _ink(self, name: str) -> str:
        if name == self.background:
            raise BookmakerError("this run has the background's colour. Give it another.")
        if name not in self.palette.declared:
            raise BookmakerError(f"{quoted(name)} stands for no colour. Declare it in a <color>.")
        return self.palette.use(name)


def write(puzzle: Puzzle) -> str:
    inks = zip(puzzle.colors, letters_for(puzzle.colors), strict=True)
    letters = ["X" if ink == BLACK else letter for ink, letter in inks]
    names = ["black" if ink == BLACK else f"color{number}" for number, ink in enumerate(puzzle.colors, 1)]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<puzzleset>",
        f'<puzzle type="grid" defaultcolor="{names[0]}">',
        *(f"<{tag}>{escape(text, quote=False)}</{tag}>" for tag, text in credits_of(puzzle).items()),
        '<color name="white" char=".">ffffff</color>',
        *(
            f'<color name="{name}" char="{letter}">{ink[1:]}</color>'
            for name, letter, ink in zip(names, letters, puzzle.colors, strict=True)
        ),
        *_clue_elements(puzzle, names),
    ]
    if puzzle.answer:
        marks = [".", *letters]
        image = (f"|{''.join(marks[cell] for cell in row)}|" for row in puzzle.answer)
        lines += ['<solution type="goal"><image>', *image, "</image></solution>"]
    return "\n".join([*lines, "</puzzle>", "</puzzleset>", ""])


def _clue_elements(puzzle: Puzzle, names: Sequence[str]) -> Iterator[str]:
    tags = ["<count>", *(f'<count color="{name}">' for name in names[1:])]
    for side, clues in (("columns", puzzle.columns), ("rows", puzzle.rows)):
        yield f'<clues type="{side}">'
        for clue in clues:
            yield f"<line>{''.join(f'{tags[colour - 1]}{length}</count>' for length, colour in clue)}</line>"
        yield "</clues>"

from dataclasses import replace

from bookmaker.formats.grid import puzzle_from_drawing
from bookmaker.playable.page import playable_page
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.verdict import judge
from bookmaker.wording.phrases import phrases_for

MARKUP = "</script><img src=x onerror=alert(1)><!--"


def judged(picture, title="", **fields):
    return with_verdict(replace(puzzle_from_drawing(picture.replace("/", "\n")), title=title, **fields))


def with_verdict(puzzle):
    verdict = judge(puzzle)
    return puzzle, verdict, grade(puzzle, verdict) if verdict.verdict == "unique" else None


def page_of(*puzzles, title="Things", language="en", credits=()):
    return playable_page(title, puzzles, phrases_for(language), credits)

"""Any run of edits does to the book what it would do to plain lists, however the spec is written."""

import random
import re

import pytest

from bookmaker.spec.loading import load_book
from tests.studio.desk import desk_at, drawing, picture


def bar(length):
    return f"rows\n{length}\ncolumns\n" + "1\n" * length


FILES = {
    "own/a.non": bar(13),
    "own/b.non": bar(2),
    "set.nonpack": f"{bar(3)}====\n{bar(4)}",
    "art/tent.png": picture(3),
    "art/house.png": picture(5),
    "class.txt": "Al\nJo\nAl\n",
    "first/base.yaml": "cover: {blurb: Old}\nsections: [{title: Old, puzzles: [../own, {words: ../class.txt}]}]\n",
}
SPECS = {
    "one path": "# c1\npuzzles: own  # c2\nsections:\n- title: S  # c3\n  puzzles: [set.nonpack, {grid: '##'}]\n# c4\n",
    "flow": "sections: [{puzzles: ['**/*.non']}, {title: Empty}]  # c1\n# c2",
    "json": '{"cover": {"blurb": "B"}, "puzzles": ["own", {"text": ["Al", "Jo"]}]}  # c1\r\n',
    "block": "# c1\nSections:\n  - Puzzles:\n      - File: own\\*.non  # c2\n        credit: Me  # c3\n"
    "      - grid: | # c4\n          #.\n  - title: Blank # c5\n    puzzles:\n    intro: Later\n# c6\n",
    "twice": "cover:  # c1\n  blurb: |  # c2\n    Two\n\n    parts\n  puzzle: 2  # c3\npuzzles:\n  - own/a.non  # c4\n"
    "  - own\n  - {file: set.nonpack, index: 2, credit: Doe, Jane}  # c5\n",
    "aliases": "defaults: &usual {credit: &me Me}  # c1\npuzzles:\n  - &a {file: own/a.non, title: &t One}  # c2\n"
    "  - *a  # c3\n  - {<<: *usual, grid: '#', caption: *t}\n  - &b\n    file: own/b.non\n    credit: *me\n  - *b\n",
    "themes": "sections:\n  - title: Birds  # c1\n    puzzles:\n"
    "      - {theme: birds, count: 3, difficulty: easy}  # c2\n"
    "  - puzzles:\n      - image: art  # c3\n        count: 1  # c4\n        size: 10\n      - {library: owl}\n",
    "class": "layout: worksheet  # c1\npuzzles:\n  - {words: class.txt}  # c2\n  - text:\n    - Bo  # c3\n    - Vi\n"
    "  - {image: art/house.png, mosaic: 2x2, size: 5}  # c4\n",
    "extends": "extends: first/base.yaml  # c1\ntitle: Second  # c2\n",
    "levels": "split_by_level: true  # c1\npuzzles: [own, {grid: '##'}, set.nonpack]  # c2\n",
    "sorted": "order: difficulty  # c1\npuzzles: [{grid: '###'}, own]\nsections: [{title: S, puzzles: set.nonpack}]\n",
}
RUNS, EDITS = 3, 7


def lists_of(desk):
    return [
        [(card["entry"], card["title"]) for card in each["cards"]]
        for each in desk.client.get("/api/book").json["sections"]
    ]


def edit(desk, lists, chance, name):
    """Make one edit, and do the same to the lists. A new puzzle's key is None."""
    section = chance.randrange(len(lists))
    own = chance.choice([each for each in lists if each])
    at = chance.randrange(len(own))
    key, heading = own[at][0], desk.client.get("/api/book").json["sections"][section]["settings"].get("title", "")
    match chance.choice(["move", "move", "name", "remove", "touch up", "draw", "upload", "set", "cover", "section"]):
        case "move":
            desk.post("book/move", entries=[key], section=section, position=(position := chance.randrange(4)))
            lists[section].insert(position, own.pop(at))
        case "name":
            desk.set("puzzles", entries=[key], title=name)
            own[at] = key, name
        case "remove" if sum(map(len, lists)) > 1:
            desk.post("book/remove", entries=[own.pop(at)[0]])
        case "touch up":
            desk.post("book/save", drawing=drawing("#", name), entry=key)
            own[at] = key, name
        case "draw":
            desk.post("book/save", drawing=drawing("#", name))
            lists[-1].append((None, name))
        case "upload":
            desk.upload("book/add", "new.non", f'title "{name}"\n{bar(5 + int(name[-1]))}'.encode())
            lists[-1].append((None, name))
        case "cover":
            desk.set("book", cover=chance.random() < 0.5) if chance.random() < 0.7 else desk.set("cover", blurb=name)
        case "section":
            edit_section(desk, lists, chance, section, heading)
        case _:
            scope = chance.choice(["defaults", "puzzles", "group", "section"])
            desk.set(scope, entries=[key], section=section, credit=chance.choice([None, name]))


def edit_section(desk, lists, chance, section, heading):
    scope = {"kind": "section", "section": section, "title": heading, "entries": [key for key, _ in lists[section][:1]]}
    match chance.choice(["add", "move", "remove"]):
        case "add":
            desk.post("book/section/add", title="Part: #2")
            lists.append([])
        case "move":
            desk.post("book/section/move", scope=scope, to=(to := chance.randrange(len(lists))))
            lists.insert(to, lists.pop(section))
        case "remove":
            desk.post("book/section/remove", scope=scope)
            first = max(section - 1, 0)
            lists[first : first + 2] = [[each for own in lists[first : first + 2] for each in own]]


@pytest.mark.parametrize("shape", SPECS)
@pytest.mark.parametrize("seed", range(RUNS))
def test_the_spec_loads_keeps_its_comments_and_undo_gives_back_its_bytes(tmp_path, shape, seed):
    chance, spec = random.Random(f"{shape} {seed}"), tmp_path / "book.yaml"
    with desk_at(spec) as desk:
        for name, content in (FILES | {"book.yaml": SPECS[shape]}).items():
            desk.put(name, content)
        assert desk.book()["problems"] == [], desk.session.path.read_text(encoding="utf-8")

        def state():
            return {
                name: (tmp_path / name).read_bytes() for name in desk.files if not re.search(r"\.(lock|tmp)$", name)
            }

        states = [state()]
        for number in range(EDITS):
            expected = lists_of(desk)
            known = {key for own in expected for key, _ in own}
            is_sorted = "difficulty  #" in desk.spec or "order: difficulty" in desk.spec or "level: true" in desk.spec
            edit(desk, expected, chance, f"New {number}")
            load_book([spec])
            assert set(re.findall(r"# c\d", desk.spec)) == set(re.findall(r"# c\d", SPECS[shape])), desk.spec
            if seed == 0:  # The others see what the page shows before the build is done.
                desk.book()
            found = [[(key if key in known else None, title) for key, title in own] for own in lists_of(desk)]
            # Where the book sorts, or a glob takes a file in, the place is not the edit's to choose.
            if is_sorted or "**" in SPECS[shape]:
                found, expected = (sorted(str(each) for own in lists for each in own) for lists in (found, expected))
            if found != expected:
                found, expected = ([own for own in lists if own] for lists in (found, expected))
            assert found == expected, desk.spec
            states += [now] if (now := state()) != states[-1] else []
            if is_sorted:
                desk.book()
        assert desk.book()["problems"] == [], desk.spec
        for way, passed in (("undo", states[-2::-1]), ("redo", states[1:])):
            for each in passed:
                desk.post(f"book/{way}")
                assert state() == each


SERIES = """\
title: Birds
cover: {blurb: First}
defaults: {credit: Me}
sections:
  - {title: Easy, puzzles: [{theme: birds, count: 3, difficulty: easy}]}
  - {title: Ours, puzzles: [{file: bars, count: 2}]}
"""


@pytest.mark.parametrize("edited", ["book.yaml", "volume-2.yaml"])
@pytest.mark.parametrize("seed", range(2))
def test_no_edit_of_one_volume_changes_the_other_s_pdf(tmp_path, edited, seed):
    chance, names = random.Random(f"{edited} {seed}"), ["book.yaml", "volume-2.yaml"]
    with desk_at(tmp_path / "book.yaml") as first:
        for length in range(20, 27):
            first.put(f"bars/{length}.non", f"rows\n1\n{length - 18}\ncolumns\n2\n" + "1\n" * (length - 19))
        first.put("book.yaml", SERIES)
        first.post("book/next-volume")
    names.remove(edited)
    with desk_at(tmp_path / edited) as desk, desk_at(tmp_path / names[0]) as other:

        def printed():
            preview = other.session.finished()
            assert preview.problems == (), desk.session.path.read_text(encoding="utf-8")
            return preview.edition.files

        before = printed()
        assert len(other.cards()) == 5
        for number in range(EDITS + 2):
            cards = desk.cards()
            if number in (0, 3):
                slots = desk.session.latest.contents.slots
                counted = {slot.place: slot.key for slot in slots if slot.item.entry.count}
                assert counted
                for key in counted.values():
                    desk.set("group", entries=[key], count=5 if number == 3 * seed else 2)
            elif number in (1, 5):
                desk.set(chance.choice(["defaults", "section"]), colors=4 if number == 1 else 1)
            elif chance.random() < 0.25:
                offer = chance.choice(desk.post("library/search", theme="birds", fresh=True)["drawings"])
                desk.post("book/library", entry=chance.choice(cards)["entry"], id=offer["id"], version=offer["version"])
            else:
                edit(desk, lists_of(desk), chance, f"New {number}")
            assert desk.book()["problems"] == [], desk.session.path.read_text(encoding="utf-8")
            assert printed() == before, desk.session.path.read_text(encoding="utf-8")

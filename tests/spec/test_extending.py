import pytest

from bookmaker import BookmakerError
from bookmaker.spec.loading import load_book
from tests.books import draw_house


def write(folder, **specs):
    for name, text in specs.items():
        path = folder / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return path


def test_keys_here_win_and_paths_stay_relative_to_their_own_spec(tmp_path):
    art = draw_house(tmp_path / "one" / "art.png")
    base = (
        "title: One\nisbn: 0306406152\ndefaults: {size: 20, colors: 3}\ncover: {artwork: art.png}\npuzzles: [art.png]"
    )
    middle = "extends: one/book.yaml\npage: a5\ncover: {blurb: Words}"
    book = load_book(
        [write(tmp_path, one__book=base, middle=middle, two__pocket="extends: ../middle\ndefaults: {size: 15}")]
    )
    (item,) = book.items
    assert (book.title, str(book.page), book.spec.cover.blurb) == ("One", "148x210mm", "Words")
    assert (item.settings.size, item.settings.colors, book.lock_path.name) == (15, 3, "pocket.lock")
    assert item.path.samefile(art) and book.artwork.samefile(art)
    assert not book.spec.isbn and not book.notices
    assert {path.name for path in book.inputs} >= {"book.yaml", "middle.yaml"}


@pytest.mark.parametrize("nothing", ["", "~", "null", "''"])
def test_a_key_with_no_value_clears_what_it_would_inherit(tmp_path, nothing):
    base = "subtitle: One\nprinter: kdp\nhints: true\ncover: {blurb: Words, design: quiet}\npuzzles: [{grid: '#'}]"
    own = f"extends: base\nsubtitle: {nothing}\nprinter: {nothing}\ncover:\n  blurb: {nothing}\n"
    spec = load_book([write(tmp_path, base=base, own=own)]).spec
    assert (spec.subtitle, spec.printer, spec.cover.blurb) == ("", "none", "")
    assert (spec.hints, spec.cover.design) == (True, "quiet")


def test_no_book_s_codes_lead_to_another_s_puzzles(tmp_path):
    base = "play_url: https://example.com/one.html\npuzzles: [{grid: '#'}]"
    assert not load_book([write(tmp_path, base=base, pocket="extends: base\npage: a5")]).spec.play_url


def test_puzzles_of_its_own_replace_the_other_s_sections(tmp_path):
    path = write(tmp_path, one="sections: [{puzzles: [{grid: '#'}]}]", two="extends: one.yaml\npuzzles: [{grid: '##'}]")
    assert [item.origin.width for item in load_book([path]).items] == [2]


@pytest.mark.parametrize(
    ("specs", "words"),
    [
        ({"base": "", "a": "extends: bse.yaml"}, r"a\.yaml:1: extends: there is no file 'bse\.yaml'\. Did you mean"),
        (
            {"b": "extends: a.yaml", "a": "extends: b.yaml"},
            r"a\.yaml names b\.yaml, which names a\.yaml\. That is a circle",
        ),
        ({"a": "puzzles: [{grid: '#'}]\nexclude: [gone.yaml]"}, r"a\.yaml:2: exclude: there is no file 'gone\.yaml'"),
        ({"b": "exclude: a.yaml\npuzzles: [{grid: '#'}]", "a": "extends: b.yaml\nexclude: b.yaml"}, "That is a circle"),
        ({"b": "puzzles: [{grid: '#'}]\n\npage: huge", "a": "extends: b.yaml"}, r"b\.yaml:3: page: 'huge'"),
    ],
)
def test_a_mistake_is_named_in_the_file_that_holds_it(tmp_path, specs, words):
    with pytest.raises(BookmakerError, match=words):
        load_book([write(tmp_path, **specs)])

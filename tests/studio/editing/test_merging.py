import pytest

from bookmaker.studio.editing.merging import merged


@pytest.mark.parametrize(
    ("old", "ours", "theirs", "both"),
    [
        ("a/b/c", "A/b/c", "a/B/c", "A/B/c"),
        ("a/b", "A/b", "A/b/c", "A/b/c"),
        ("a/b", "A/b", "X/b", None),
        ("- a", "- a/- back", "- a/- new", "- a/- back/- new"),
        ("- a", "- a/- back", "- a/  title: A", "- a/  title: A/- back"),
        ("- a/- b", "- a", "- a/- b/  title: B", None),
        ("- a/- b/  size: 5", "- a", "- a/- b/  title: B/  size: 5", None),
    ],
)
def test_two_changes_come_together_unless_they_clash(old, ours, theirs, both):
    old, ours, theirs, both = (text and text.replace("/", "\n") + "\n" for text in (old, ours, theirs, both))
    assert merged(old, ours, theirs) == both

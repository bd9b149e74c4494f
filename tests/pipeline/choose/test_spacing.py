import random
from itertools import pairwise

from bookmaker.pipeline.choose.spacing import Traits, spaced


def test_no_neighbours_share_a_setting_and_each_puzzle_stays_in_its_entry():
    for seed in range(20):
        dice = random.Random(seed)
        drawings = [f"drawing {dice.randrange(60)}" for _ in range(40)]
        settings = [each for _ in range(2) for each in dice.sample(["", *"abc"] * 5, 20)]
        puzzles = [Traits(at, "easy", own, own, settings[at], True) for at, own in enumerate(drawings)]
        first, second = spaced([puzzles[:20], puzzles[20:]])
        assert (sorted(first), sorted(second)) == (puzzles[:20], puzzles[20:])
        assert not [one for one, other in pairwise(first + second) if one.setting == other.setting != ""], seed

"""The tuned numbers of selection, which were set by eye on contact sheets.

A grid's *score* is its likeness, from 0 to 1, plus a bonus: its rendering's, and the terms below. It compares
renderings. Its *cost* is in cells of wrong area, and compares the overlays of one rendering.
"""

# Likeness.
FAITHFUL, UNFAITHFUL_LOSS = 0.78, 3.0  # below this likeness the score falls so much faster, whatever the bonus

# Fairness against likeness. Shares are of the grid's cells.
QUIET_SHARE = 0.01  # that repair may change unnoticed
LAST_RESORT_SHARE = 0.08  # that may be printed, or changed with a warning, when nothing else is fair
STARTER_SHARE = 0.03  # that may be printed, before the puzzle feels half done
STARTER_PRICES = (3.0, 0.3)  # for any, and for each. Higher leaves more puzzles with none, from worse overlays
OPEN_CELL_COST = 0.3  # times the root of the cells left open: a guess at what making a grid fair will cost

# The score that each way of easing an unfair rendering is expected to lose. Higher tries it later.
FALLBACK_LOSS = 0.03
BOLD_LOSS = 0.02
HEAVY_RIM_LOSS = 0.04
UNASKED_STARTERS_LOSS = 0.14
NEGATIVE_LOSS = 0.14
WHITE_LINES_LOSS = 0.25  # more for the negative of a line drawing, which looks like a mistake
LEAST_GAIN = 0.02  # that a waiting rendering must promise, to be fitted at all

# Looks against likeness, in score.
BODY_BONUS, FULL_BODY = 0.15, 0.45  # for the share of filled cells, up to this one: they are pleasant to shade
LONE_CELL_LOSS = 1.0  # times their share
NOISE_LOSS, NOISE = 0.8, 0.1  # for the cost in each cell beyond this, where cells only hint at the rendering
BUSY_LOSS, BUSY = 0.6, 0.42  # for each edge a cell beyond this many, which read as a maze

# Time against the chance of a better grid.
BREADTH, WIDE_BREADTH, LARGE_BREADTH = 3, 6, 2  # sets of grid lines tried each way
LARGE = 2500  # cells, beyond which a grid hardly cares where it is placed
HOPELESS = 0.995  # of the cells left open, from which a quiet repair is not tried
REPAIRS_TRIED = 3
MOST_RENDERINGS = 14
NEARLY_COPYING = 0.5  # of a proposal's cells, from which each of its overlays is measured too
MOST_HOLLOWS = 2
RIVALS = 20

# Difficulty against likeness.
SCORE_TO_SPARE = 0.03
QUIET_PRICE = 1.2  # the most that one changed cell may cost
CHANGES_TRIED, CHANGES_GRADED = 60, 4

# Size: detail against the hours that a puzzle takes, and the dullness of shading a large, plain shape.
FINENESS, CELLS_WANTED = (0.25, 0.5, 0.7, 1.0, 1.3, 2.1), (17, 28, 32.5, 34, 36.5, 43)  # on the long side
THIN_SUBJECT = 0.25  # the power of its length over its breadth, by which it gets more
IN_COLOUR, WHEN_EASY = 0.85, 0.6  # of the cells: colour says more in each, and an easy puzzle should be short
WHEN_CROWDED = 40
LARGEST_EASY = 20  # few larger grids grade easy
LEAST_FOR_FAIRNESS = 0.7  # of the size wanted: how far it may shrink to escape a negative
ROUND_SIZE = 1.5  # cells given up for a multiple of five
DECENT_CELL = 4.2  # mm, which neither `size: auto` nor any advice goes under by choice

# Warnings: a poor puzzle passed in silence, against a good one doubted.
UNNAMEABLE, BLURRED = 0.46, 0.72  # of the cells wanted, with less likeness of detail than this
CLEAN_COST, CLEAN_COST_A_SIDE, LEAST_CLEAN_COST = 0.052, 0.002, 0.09  # for each cell. A large grid's are seen less
CLEAN_COST_IN_COLOUR = 1.4  # times as much
TOO_COSTLY, LEAST_LIKENESS = 1.7, 0.7  # times the clean cost, or a likeness, at which detail is plainly lost

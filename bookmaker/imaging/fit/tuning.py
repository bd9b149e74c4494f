"""The tuned numbers of fitting, which were set by eye on contact sheets. Costs are in cells of wrong area."""

# Thin parts against true area. Higher keeps more of them, and fattens them.
LINE_WORTH = 2.1  # for each cell of a line's length
DOT_WORTH = 2.6  # for the whole of a small, separate dot
CROWDED = 0.95  # cells of line in each cell, beyond which lines are a texture that no grid can hold
WIDEST_STROKE = 1.6  # cells. Anything wider wins its cells by area
HAIRLINE, FULL_LINE, FULL_GAP = 0.1, 0.4, 0.6  # widths in cells, between which a line or a gap comes to count in full
FEW_DOTS, LEAST_EYE, LEAST_GRAIN = 4, 0.02, 0.16  # so many tiny dots are eyes, and count from a smaller area

# Plain shapes against true ones.
CORNER = 0.012  # higher squares off curves, and doubles the steps of a diagonal
NUB, EAR = 0.4, 0.15  # one cell that stands out of a straight edge, or at its end. Higher blunts tips
TOUCH, BOLD_TOUCH = 0.16, 1.2  # two cells that meet only at a corner. Higher doubles the cells of a slanting line

# Regular dots against true ones, in cells.
LEAST_DOT, WIDEST_DOT = 0.35, 5.4  # an area, and a width
LEAST_DOT_FILL, SQUARE_FILL = 0.62, 0.9  # of its box: less is no plain spot, and more is not round
DOT_CLEARANCE = 1.0  # from anything else, or its stamp might touch that
LARGE_DOT_CLEARANCE = 0.25  # more for each cell of its width past two

# Crisp edges against true proportions, when the grid is moved.
SHIFTS = (-0.3, -0.15, 0, 0.15, 0.3, 0.45)  # of a cell, outwards, for each side
BOLD_SHIFTS = (-0.6, -0.45, -0.3, -0.15, 0)  # shaving a curve leaves a long run on the edge, for a solver to start on
MOST_STRETCH = 0.07
STRETCH = 0.6  # for each cell of the long side, times the stretch
CUT_OFF = 0.6  # for each cell of the picture that falls outside the grid
EMPTY_EDGE = 3.0  # for an outer line that had to be given a cell

# One piece against true area.
BREAK = 0.7  # for each piece that came apart
LEAST_JOIN = 0.08  # the share of ink in a cell that is filled to join two

# What repair pays for a change, besides its cost.
CHANGE = 0.2
SHAPE = 0.6  # times the price of a speck, a cut line or a lost dot

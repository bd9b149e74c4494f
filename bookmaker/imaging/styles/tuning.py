"""The tuned numbers of the styles, which were set by eye on contact sheets. Widths are in cells."""

# Lines that show against room for the white between them.
LINE = 0.62  # the least width of a line that is to be kept
INNER_LINE = 0.6  # between two regions of one paint
OUTLINE_WITHIN, OUTLINE_BEYOND = 0.65, 0.25  # it straddles the subject's edge
HEAVY_RIM = 1.3
CONTOUR = 1.45  # of the outermost line, where there is room. Bolder needs fewer starters, and blunts tips
CONTOUR_ROOM = 1.9  # how deep the white inside it must be
CONTOUR_FROM = 32  # cells a side, below which one cell is bold enough

# Inner detail against clutter.
ROOMY = 1.7  # the width of a region that can spare a line
LINE_STEP, FAINT_LINE_STEP, BLOB = 18, 11, 0.25  # ΔE of an edge that gets a line; less if so few inner edges show
HOLLOW = 0.6  # with less of it black than this, a painting has the silhouette for a rival
TEXTURED = 0.9  # cells of edge in each cell, beyond which light and shade are tried too

# Tone against line, in a drawing too fine for its grid. Depths are from the nearest ink.
PEN = 0.8  # the usual width of its lines, at most
SLIVER = 0.5  # the depth below which white cannot hold a cell
NARROW_PART, BROAD_PART = 0.65, 1.45  # the depths below which a part is always black, and above which it never is
BESIDE_WHITE = 0.45  # the share of white around a part between those, from which it is black

# Painting regions black or white: edges kept, against tones kept. Each is a share of all the edges that could be kept.
FALSE_EDGE, ANY_EDGE = 0.7, 0.1  # what it costs to show an edge that the picture hides, and to show any
SPOT_EDGE = 0.8  # more for the edge of a small, strong spot
OUTLINED_RIM = 0.3  # what a black rim gains on an outline, where there is room for one
SWAPPED_TONES = 0.55  # the part of an edge's worth that is lost when its darker side is the white one
MIDDLE_TONE, TONE_RANGE = 68, 35  # the lightness that leans neither way, and how far from it a region leans fully
TONE_BY_AREA, DARK_BY_AREA, TONE_BY_EDGE = 0.45, 0.6, 0.1  # how hard it leans
ALWAYS_BLACK, ALWAYS_WHITE = 36, 90  # the lightnesses past which a broad region is never swapped
OTHER_PAINTING = 0.12  # the share of the area in which two paintings must differ, for both to be tried

# What a rendering adds to its grids' scores, for what likeness of edges cannot see.
NARROW_PARTS_BONUS, HAIRLINES_BONUS = 0.14, -0.05  # a pen drawing with its narrow parts black, or its lines as they are
FILLED_BONUS = -0.04  # a line drawing, filled in
SILHOUETTE_BONUS, WHITE_SILHOUETTE_BONUS = -0.08, -0.2  # colour art as one black shape, and more if it is white
WHITE_EYES_BONUS = -0.06  # more again, if that turns something black to white
INKED_FILLS = ((66, 0.03), (80, -0.02), (88, -0.06))  # a cartoon, with all that is darker than this lightness black
LEAST_PAINTING_BONUS = -0.15  # below which a painting is not tried

# Hollowing: a puzzle worth solving, against the picture's own colours.
HOLLOW_RIM, HOLLOW_RIM_IN_BLACK = 1.05, 1.2  # cells left standing beside the paper
LEAST_HOLLOW = 0.8  # cells from the middle of a part to its edge
LEAST_HOLLOWED, LEAST_DARK_HOLLOWED = 0.06, 0.2  # of the subject. Less of a dark ink is its eyes and its nose
DARK_INK = 0.7  # ΔE from the paper, in hundreds
HOLLOWING_LOSS = 0.6  # of score, were the whole subject black and left out

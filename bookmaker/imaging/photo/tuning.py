"""The tuned numbers of rendering a photograph, which were set by eye on contact sheets. Lightness is from 0 to 100."""

# Framing.
LEAST_PORTRAIT = 100  # pixels. A smaller face has nothing more to show
SAME_FRAME = 0.8  # the share of their area that two frames have in common, from which one will do
CLOSE_CROP, SAME_SUBJECT = 0.6, 0.8  # the share of a crop, and of its subject, that the uncropped subject covers
LEAVING_OUT, FOR_A_FACE = 0.08, 0.05  # of score: by which a part must beat the whole, and by which a head may trail it

# Tones.
RIM_TRUST = 0.2  # in an outermost cell's colour, which is partly the background's
STANDING_OUT, LIGHT_DETAIL = 9, 0.7  # the lightness by which a detail counts e times more, and a light one's share
FINE, BROAD = 1.4, 4  # cells: the reach of a feature, and of light and shade
EYE_REACH, EYE_WEIGHT, FACE_WEIGHT = 2.2, 1.5, 0.7  # cells around an eye, and how much more those and a face count
DARK_FUR = 42  # the lightness under which a face's features drown

# In colour.
MIDDLE, LIFTED = (0, 15, 35, 55, 75, 100), (15, 27, 43, 61, 82, 100)  # Most photographs are too dark for white paper
HIGHLIGHTS, HIGHLIGHT_GAIN = (15, 45), (1.9, 1.35)  # the less they stand out from the middle, the more they are raised
SHADOW_GAIN = 1.8
CHROMA, CHROMA_GAIN = (3, 10, 35, 70), (0.8, 1.55, 1.6, 1.1)  # greys stay grey, and vivid colours within the gamut
SKIN_HUES, SKIN_GAIN = (0, 20, 72, 88), (1.6, 1.33, 1.33, 1.6)  # in degrees. Any more looks like sunburn
WARM_HUES, TO_BROWN = (18, 32, 62, 85, 100), (0, 14, 0, -4, 0)  # or skin and fur are pink and yellow in patches
MUTED = (27, 37)  # the chroma from which a hue is left as it is
MODELLING = 0.6  # how much the forms between features and broad shade are strengthened
WHITE_FUR, WHITENING = (58, 76), 13  # a grey between these is raised by up to so much, as it is white in shade
RARITY = 0.4  # A rare colour, such as a beak's, says more than its few cells suggest

# In black and white.
OWN_LIGHTNESS, BLACK_SHARE = (15, 40, 70), (0.73, 0.5, 0.28)  # a dark subject comes out mostly black
FEATURE = 10  # in a face, what is so much darker than its surroundings is drawn, however pale
OWN_HUE = 1.3  # the lightness that a pen drawing adds for each unit of the subject's own hue
SURE = 30  # lightness from the cut, past which a cell is no surer

# Likeness against the work of solving.
SIDES, MOST_RUNS = (25, 36, 48, 250), {True: (11, 15, 15, 60), False: (7, 10, 11, 40)}  # in a clue, by the long side
STARTER_SHARE, QUIET_SHARE, LAST_RESORT_SHARE = 0.025, 0.015, 0.08  # of the cells, to print and to change
BLEACHING = (0, 0.08, 0.16, 0.25, 0.35, 0.5)  # shares of the lightest cells, left to the paper until it is no copying

# Judging, in colour and in black.
LEAST_APPEAL = {True: 0.35, False: 0.3}  # under which a puzzle is poor
APPEAL, LIKENESS = (-0.5, 0, 0.5, 1.5), (0, 0.3, 0.75, 1)

# Likeness against the size of the cells.
NEEDED_SIDE = 35  # cells, which a photograph gets even if they must be small
TOO_SMALL = 28  # cells, under which it is doubted
LEAST_CELL = 3.82  # mm, which a larger grid must leave
WIDE, LEAST_CELL_WHEN_WIDE = 1.36, 3.3  # an upright page holds few rows of a picture so much wider than high

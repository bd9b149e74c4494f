"""The tuned numbers of rendering a photograph, which were set by eye on contact sheets. Lightness is from 0 to 100."""

# Framing.
LEAST_PORTRAIT = 130  # pixels. A smaller face has nothing more to show
WORTH_CLOSING_IN = 0.85  # of the subject's long side: in a larger portrait the face would gain little
CLOSE_CROP, SAME_SUBJECT = 0.6, 0.8  # the share of a crop, and of its subject, that the uncropped subject covers
MARGIN, LEAST_BREADTH = 0.03, 0.66  # of its long side, in a scene

# The scene: its own likeness, against the subject's standing out.
INKS_FOR_A_SCENE = 5  # with fewer, the subject needs them all
WHITE_BACKDROP = 84  # the lightness from which a grey one is left to the paper
SCENE_BLUR, SCENE_CONTRAST, SCENE_CHROMA = 0.8, 0.7, 1.4  # in cells, and times what they were
SCENE_APART = 24  # the least lightness between it and the subject
GREY, SCENE_LIFT = (10, 24), (0.55, 0.3)  # by its chroma, how far it goes towards white: a dark grey is dreary
PALEST_SCENE = 86  # or else the paper would show through it in blots
BROAD_PART, UNLIKE_PARTS = 0.2, 26  # the share of it, and the ΔE, that earn a second colour
SCENE_WEIGHT = 0.45  # of a cell's likeness, where the subject's is 1
MELTS = 15  # ΔE
ODD = (15, 36)  # ΔE from the scene, between which a cell beside the subject comes to count as part of it

# Tones.
RANGE, MOST_GAIN = (4, 96), 1.55  # the lightness that the subject is stretched to, and how far at most
LIFT = 0.85  # the power of a dark subject's lightness
SHARPENING, BROAD_SHARPENING = 0.8, 0.3  # more keeps small features, and turns fur to noise
SHARPENING_REACH = (1.3, 5)  # cells, of each
CHROMA, CHROMA_GAIN = (3, 10, 35, 70), (0.7, 1.45, 1.45, 1)  # greys stay grey, and vivid colours within the gamut
SKIN_HUES, SKIN_GAIN = (0, 20, 52, 70), (1.45, 1.12, 1.12, 1.45)  # in degrees. Any more looks like sunburn
EYE_REACH, EYE_WEIGHT, FACE_WEIGHT = 2.2, 1.5, 0.7  # cells around an eye, and how much more those and a face count

# In colour.
LEAST_APART = 13  # ΔE between two inks, and between an ink and the paper
PALE = 74  # the darkest ink is no lighter than this

# In black and white.
OWN_LIGHTNESS, BLACK_SHARE = (15, 40, 70), (0.73, 0.5, 0.32)  # a dark subject comes out mostly black
TELLING_OUTLINE, SILHOUETTE_SHARE = (0.8, 0.55), 0.12  # as it fills less of its hull, so much more is black
EVENING = 0.4  # how much of the broad light and shade is taken out
DETAIL = 0.45  # sharpening, beyond that of the tones
FEATURE = 7  # in a face, what is so much darker than its surroundings is drawn, however pale
SURE = 30  # lightness from the cut, past which a cell is no surer

# Likeness against the length of the clues, in colour and in black.
EDGE_PRICE = {True: 0.9, False: 1.4}  # higher is cleaner, and loses small features
SIDES, MOST_RUNS = (25, 36, 48, 250), {True: (11, 15, 15, 60), False: (7, 10, 11, 40)}  # in a clue, by the long side
STARTER_SHARE, QUIET_SHARE, LAST_RESORT_SHARE = 0.025, 0.015, 0.08  # of the cells, to print and to change

# Likeness against the size of the cells.
NEEDED_SIDE = 35  # cells, which a photograph gets even if they must be small
TOO_SMALL = 28  # cells, under which it is doubted
LEAST_CELL = 3.82  # mm, which a larger grid must leave
WIDE, LEAST_CELL_WHEN_WIDE = 1.36, 3.3  # an upright page holds few rows of a picture so much wider than high

"""The tuned numbers of segmenting, which were set by eye on contact sheets. Differences of colour are in ΔE."""

# Regions: true parts kept apart, against bands of shading taken for parts.
CLUSTERS = 14
SAME_CLUSTER = 7.5
SMALL_PATCH_POWER = 0.6  # of its area, by which a colour counts. Lower favours small patches, such as eyes
SOFT_EDGE = 7.0  # across three pixels: anything softer is joined
CRUMB, HALO, SLIVER = 1 / 80, 1 / 45, 1 / 32  # of the subject's side: absorbed; absorbed if between two tones; doubted
UNSEEN_EDGE, PLAIN_EDGE = 8, 32  # between which an edge comes to count in full

# Faint edges in black and white: inner detail against clutter.
WANTED_DETAIL = 0.5  # the length of inner edges, over the outline's, short of which faint ones are brought out
DETAIL_FROM = 32  # cells a side, below which there is no room for them
FINEST_DETAIL = 1 / 40  # of the subject's side. Anything narrower is texture, and stays faint
MOST_GAIN = 2.2  # on their contrast

# Eyes: a face kept, against specks made much of.
MOST_EYES = 8  # more than this are seeds or scales, and take their chance
EYE_AREAS = (0.04, 3)  # in cells
EYE_CONTRAST, PALEST_EYE = 18, 50  # in lightness
DRAWN_EYE = 0.55  # the area in cells that one is enlarged to

# The palette: colours that print apart, against true ones.
LEAST_APART = 20.0  # between two colours, or a colour and the paper. Nearer ones are pushed apart
SAME_COLOUR = 16.0  # nearer than this, they are made one
PAPER = 11.0  # nearer than this to white, a region is left blank
SHADED, CRISP = 0.65, 1.6  # times as far apart: two shades with no edge between them, and two broad ones with an edge
LOST_EDGE = 0.25  # what a pixel of edge counts for, against area, when two colours must be made one
WHITE_RIM = 0.04  # the share of the outline that may run into the paper

# One ink or many: clean lines, against a second colour lost.
OTHER_HUE = 1.4  # times the background's noise, from the ink
MOST_OTHER = 0.006  # of the subject
MOST_BARE_RIM = 0.05  # of a cut-out's edge

# How near a grid's edge must be to the picture's, to count as kept.
SHAPE_REACH = 0.6  # of a cell
DETAIL_REACH = 0.015  # of the subject's long side

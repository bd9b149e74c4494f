"""The tuned numbers of finding a photograph's subject, which were set by eye on contact sheets."""

# The subject, patch by patch: a part lost, against scenery kept.
NEIGHBOURLINESS = 0.08  # higher spreads a verdict to patches that are less alike
COMPANION = 0.6  # a second piece stays if it has this share of the first's appeal
LOOSE_BOND, UNLIKE = 0.085, 0.43  # two things have less of a bond than this, and a lower cosine
PERHAPS_TWO, SURELY_TWO = (0.125, 0.56), (0.05, 0.35)  # the same, where each thing is only tried alone
LEAST_HALF = 0.25  # of the subject, for that
FAINT_APPEAL, SPRAWLING = 0.6, 0.045  # the lesser is scenery with this share of the appeal, or so much on the border
LIFELESS = 0.55  # and only if it is less like a body than this

# Its edge: the model against the colours, in log odds.
TRUST = 5.0  # for each unit of the model's chance
BAND, DEEP_TRUST = 1.0, 2.5  # patches inside the edge, and the odds for each one deeper
NOVELTY = 3  # the odds that a colour seen on neither side is a part of the subject that the model missed
IMPURITY = 0.35  # the share of the subject's pixels that may really be background
LEAST_ODDS, MOST_ODDS = (-3.5, -7.0), 2.5  # that a colour can give. The least is for a grey and for a vivid one
COOL_HUES, COMMON = (102, 295), 0.08  # in degrees, and the share of the background from which such a colour is scenery
MOST_FRINGE = 0.25  # of the subject. With more of that colour, it is a frog on a leaf

# Faces, by likeness to the samples' from 0 to 1. Most birds, frogs and toys fall short of a sure head, and stay whole.
PART, SURE_EYE, SURE_HEAD, SURE_WITH_TWO_EYES = 0.45, 0.55, 0.62, 0.54
LEAST_HEAD, OTHER_HEAD = 10, 0.25  # patches, and the share of the largest head that another needs
AROUND_HEAD = (0.6, 0.4)  # of its size, above and below
HEADS_APART = 0.55  # of the size of a piece, between the eyes of two heads in it
KIN = 0.25  # of the likeness of a head's own patches to it, that a patch needs to be of its body
NEAR_HEAD = 0.6  # of its size, within which `focus` points at it

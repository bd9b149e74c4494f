"""The tuned numbers of finding a drawing's subject. Each trades a faint part lost against background taken for ink.

Differences of colour are in levels of 255, in the channel that differs most.
"""

SAME = 12  # within which two flat colours are one
FLAT_NOISE, LIT_NOISE, PAPER_NOISE = 16, 26, 36  # how far a flat, a graded and a photographed background may stray
EVEN_BORDER, FLAT_ART_BORDER, WHITE_BORDER = 0.97, 0.45, 0.6  # how much of the border a background must cover
FLAT_ART = 0.7  # the share of a picture that its six commonest colours cover, if no lens made it

FAINTEST, NEARLY_OPAQUE = 0.15, 0.9  # the opacities between which an even part is translucent
FAINT, ABOVE_GRAIN = 3, 3.5  # a picture is deepened if under so many times the noise allowed, and over the grain seen
LEAST_DRAWN = 0.002  # the share of a picture that counts as its strongest
DUST = 0.0004  # of the subject's square: smaller specks do not widen its crop
MOST_INK_GAIN = 2.5  # for pencil and crayon, which a camera washes out

LEAST_SHEET = 0.35  # of the picture, for a sheet of paper on a table
LEAST_SQUARENESS = 0.96  # how nearly its area is that between its four corners

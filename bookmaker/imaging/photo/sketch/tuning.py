"""The tuned numbers of a sketch, which were set by eye on contact sheets. Lightness is from 0 to 100."""

# The study.
PATCHES = 400  # in the model's pass. Fewer miss small eyes
SIDE, CELL = 144, 3  # pixels: its long side, and a cell of a grid of the usual size
MOST_CELLS = 64  # a side. A larger grid has room for more than a sketch would show
FLATTENING = 16  # higher smooths away more of fur and grain
SAME_PART = 0.22  # the distance between the model's features of two patches, such as one in each ear

# Strokes.
FAINTEST, SURE_STROKE = 5, 20  # contrast: where a stroke ends, and past which it is no better
NEW_PART = 0.22  # the change in the model's features, from patch to patch, at which contrast counts as it is
LEAST_STROKE = 68  # contrast times cells
LINES = 0.08  # the most of the subject that strokes may cover

# Blacks.
APART = 12  # the lightness by which a part must differ from the most of the subject to get the other value
PALE = 62  # A lighter subject, such as a sunflower, would be a negative in a dark sketch. A pet keeps its white face
PATCH_PRICE = 6.5  # of an edge. Higher leaves fewer and rounder patches
SPECK = 9  # cells, under which a patch is dropped
SHARP = 9  # the contrast along its edge, under which a patch is only light and shade

# Faces.
SURE_PART = 0.5  # likeness to the samples' eyes and noses, from 0 to 1
PORTRAIT = 0.02  # of the frame. A person whose face fills more is not sketched, as signs would lose the likeness

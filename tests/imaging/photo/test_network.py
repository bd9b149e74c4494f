"""The NumPy network against the model's reference implementation."""

from pathlib import Path

import numpy as np
from PIL import Image

from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import describe


def test_it_gives_the_reference_s_features(model):
    y, x = np.indices((364, 490))
    pattern = [
        (x * 3 + y) % 256,
        (x // 63 + y // 48) % 2 * 200 + 20,
        np.where(np.hypot(x - 200, y - 150) < 90, 250, y // 2),
    ]
    patches = describe(Image.fromarray(np.dstack(pattern).astype(np.uint8)), load_weights(model), 910)
    ours = np.array([patches.gist, *patches.features.reshape(910, -1)[[0, 400, 909]]])
    cosines = (ours * np.loadtxt(Path(__file__).with_name("reference.txt"))).sum(1)
    assert cosines.min() > 0.999, cosines

import io

import numpy as np
from PIL import Image

from bookmaker.picture_files.load import flattened, thumbnail
from tests.picture_files.drawings import COLOURS, MORE_COLOURS, RED, SCENES, box, link, svg

SIDE = 100


def test_drawings_look_as_they_do_in_chromium(browser):
    bodies = {**RED, **SCENES, **{colour: box(f'style="fill:{colour}"') for colour in [*COLOURS, *MORE_COLOURS]}}
    page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(bodies)}, color_scheme="light")
    pictures = (f'<img width="{SIDE}" height="{SIDE}" src="{link(svg(body))}">' for body in bodies.values())
    page.set_content(f'<body style="margin:0;display:grid">{"".join(pictures)}</body>')
    shown = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int).reshape(-1, SIDE, SIDE, 3)
    unlike = {}
    for (name, body), theirs in zip(bodies.items(), shown, strict=True):
        ours = np.asarray(flattened(thumbnail(svg(body), SIDE)).convert("RGB"))
        if np.abs(ours - theirs).max(2).mean() > 4:
            unlike[name] = ours[50, 50].tolist(), theirs[50, 50].tolist()
    assert not unlike

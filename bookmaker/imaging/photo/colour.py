"""Choose a photograph's inks, and say how wrong each would look in each cell."""

from __future__ import annotations

import numpy as np

from bookmaker.colours import too_pale_to_print
from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.lab import WHITE, codes_of, differences, lab_of_codes
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.runs import NEVER
from bookmaker.imaging.photo.tones import Tones

_HUE_WEIGHT = np.array([1, 1.05, 1.05], np.float32)


def choose_inks(tones: Tones, options: PictureOptions) -> tuple[str, ...]:
    """Darkest first. The paper serves as white."""
    lab, weight = _wanted(tones, options)[tones.solid], tones.weight[tones.solid]
    step = -(-len(lab) // 900)
    lab, weight = lab[::step], weight[::step]
    # A rare colour, such as a beak's, says more than its few cells suggest.
    weight = weight / np.exp(-((differences(lab, lab) / 14) ** 2)).sum(1) ** 0.4
    if options.palette:
        pencils = [ink for ink in options.palette if not too_pale_to_print(ink)] or options.palette
        offered = lab_of_codes(pencils)
        chosen = [pencils[index] for index in _best_few(lab, weight, offered, options.colors)]
        return tuple(sorted(chosen, key=lambda ink: lab_of_codes([ink])[0, 0]))
    offered = lab[:: -(-len(lab) // 200)]
    inks = np.vstack([WHITE, offered[_best_few(lab, weight, offered, options.colors)]])
    for _ in range(8):
        nearest = _apart(lab, inks).argmin(1)
        for number in set(nearest.tolist()) - {0}:
            inks[number] = np.average(lab[nearest == number], axis=0, weights=weight[nearest == number])
    inks = inks[1:][np.argsort(inks[1:, 0])]
    inks[0] *= (0.6, 0.8, 0.8) if inks[0, 0] < 35 else 1  # Averaging has left the darkest weak.
    kept = [inks[0]]
    for ink in inks[1:]:
        if differences(ink[None], np.array([WHITE, *kept])).min() >= tuning.LEAST_APART:
            kept.append(ink)
    kept[0][0] = min(kept[0][0], tuning.PALE)
    # A bright yellow may be far from white, and yet not show on paper.
    return tuple(ink for ink in dict.fromkeys(codes_of(np.array(kept))) if not too_pale_to_print(ink))


def colour_costs(tones: Tones, inks: tuple[str, ...], options: PictureOptions) -> Floats:
    values = np.vstack([WHITE, lab_of_codes(inks)])
    lab = _wanted(tones, options)
    costs = _apart(lab.reshape(-1, 3), values).reshape(*tones.solid.shape, -1) * tones.weight[..., None]
    costs[tones.pupils] *= NEVER / 100
    costs[tones.rim, 0] = NEVER
    costs[~tones.solid] = np.where(np.arange(len(values)), NEVER, 0)
    return costs


def _wanted(tones: Tones, options: PictureOptions) -> Floats:
    lab = tones.lab.copy()
    if options.style != "tones":
        lab[tones.rim, 0] = np.minimum(0.55 * lab[tones.rim, 0], 40)
    lab[tones.pupils] *= 0.3
    if options.threshold is not None:
        lab[..., 0] = (lab[..., 0] + 0.6 * (50 - options.threshold)).clip(0, 100)
    return WHITE - lab if options.invert else lab


def _apart(lab: Floats, inks: Floats) -> Floats:
    return differences(lab * _HUE_WEIGHT, inks * _HUE_WEIGHT)


def _best_few(lab: Floats, weight: Floats, offered: Floats, most: int) -> list[int]:
    """The offered colours that, with white, come nearest to the cells. Each is chosen in turn, then chosen again."""
    errors = _apart(lab, np.vstack([offered, WHITE])) ** 1.5 * weight[:, None]
    chosen: list[int] = []
    for turn in range(2 * most):
        others = chosen[1:] if turn >= most else chosen
        best = np.minimum(errors[:, :-1], errors[:, [*others, -1]].min(1, keepdims=True)).sum(0).argmin()
        chosen = list(dict.fromkeys([*others, int(best)]))
    return chosen

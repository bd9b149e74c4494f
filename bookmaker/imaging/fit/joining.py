"""Join up what is one piece in the picture but came out in two: a leg from its body, a tail, a stalk."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Integers, Labels, connected_components, local_max
from bookmaker.imaging.fit.tuning import LEAST_JOIN
from bookmaker.jit import compiled


class Joiner:
    def __init__(self, labels: Labels) -> None:
        pieces = connected_components(labels > 0)
        self._count = int(pieces.max())
        # Spread a little, as the middle of a cell may lie just beside the line that filled it.
        self._owners = local_max(pieces, 5) if self._count > 1 else np.full((1, 1), self._count, np.int32)

    def join(self, cells: Labels, shares: Floats, mirrors: Integers, ys: Floats, xs: Floats) -> int:
        """Fill the one-cell gaps between pieces that belong together, and return how many breaks there were."""
        pieces = connected_components(cells > 0)
        if pieces.max() <= 1:
            return 0
        owners = self._owners_of(pieces, ys, xs)
        known = owners[owners > 0].tolist()
        breaks = len(known) - len(set(known))
        if not breaks:
            return 0
        ink = shares[..., 1:].sum(2)
        for _ in range(breaks):
            highest = local_max(pieces)
            lowest = np.minimum(-local_max(np.where(pieces > 0, -pieces, -pieces.size)), highest)
            joins = (highest != lowest) & (owners[highest] == owners[lowest]) & (owners[highest] > 0)
            bridges = np.where(joins, ink, 0).ravel()
            if bridges[place := bridges.argmax()] < LEAST_JOIN:
                break
            cells.flat[[place, mirrors[place]]] = 1 + shares.reshape(cells.size, -1)[place, 1:].argmax()
            pieces = connected_components(cells > 0)
            owners = self._owners_of(pieces, ys, xs)
        return breaks

    def _owners_of(self, pieces: Integers, ys: Floats, xs: Floats) -> Integers:
        """For each piece of the grid, the piece of the picture that it stands for, or 0 if that is unclear."""
        votes = np.zeros((pieces.max() + 1, self._count + 1), np.int32)
        _vote(pieces, self._owners, ys, xs, votes)
        owners: Integers = votes.argmax(1)
        return owners


@compiled
def _vote(pieces: Integers, owners: Integers, ys: Floats, xs: Floats, votes: Integers) -> None:
    """Each filled cell gives its piece's vote to the owner of the pixel at its middle."""
    for row in range(pieces.shape[0]):
        y = min(max(int((ys[row] + ys[row + 1]) / 2), 0), owners.shape[0] - 1)
        for column in range(pieces.shape[1]):
            x = min(max(int((xs[column] + xs[column + 1]) / 2), 0), owners.shape[1] - 1)
            if pieces[row, column] and owners[y, x]:
                votes[pieces[row, column], owners[y, x]] += 1

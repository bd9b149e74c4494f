"""Join up what is one piece in the picture but came out in two: a leg from its body, a tail, a stalk."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Integers, Labels, local_max, pieces_of

_LEAST_SHARE = 0.08  # of ink, in a cell that is filled to make a join


class Joiner:
    def __init__(self, labels: Labels) -> None:
        pieces = pieces_of(labels > 0)
        self._count = int(pieces.max())
        # Spread a little, as the middle of a cell may lie just beside the line that filled it.
        self._owners = local_max(local_max(pieces)) if self._count > 1 else None

    def join(self, cells: Labels, shares: Floats, twins: Integers, ys: Floats, xs: Floats) -> int:
        """Fill the one-cell gaps between pieces that belong together, and return how many breaks there were."""
        pieces = pieces_of(cells > 0)
        if pieces.max() <= 1:
            return 0
        owners = self._owners_of(pieces, ys, xs)
        breaks = np.count_nonzero(owners) - np.count_nonzero(np.unique(owners))
        for _ in range(breaks):
            highest = local_max(pieces)
            lowest = np.minimum(-local_max(np.where(pieces > 0, -pieces, -pieces.size)), highest)
            joins = (highest != lowest) & (owners[highest] == owners[lowest]) & (owners[highest] > 0)
            ink = np.where(joins, shares[..., 1:].sum(2), 0).ravel()
            if ink[place := ink.argmax()] < _LEAST_SHARE:
                break
            cells.flat[[place, twins[place]]] = 1 + shares.reshape(cells.size, -1)[place, 1:].argmax()
            pieces = pieces_of(cells > 0)
            owners = self._owners_of(pieces, ys, xs)
        return int(breaks)

    def _owners_of(self, pieces: Integers, ys: Floats, xs: Floats) -> Integers:
        """For each piece of the grid, the piece of the picture that it stands for, or 0 if that is unclear."""
        owners = np.ones(pieces.max() + 1, int)
        if self._owners is not None:
            rows, columns = (
                ((lines[1:] + lines[:-1]) / 2).astype(int).clip(0, side - 1)
                for lines, side in zip((ys, xs), self._owners.shape, strict=True)
            )
            votes = np.zeros((len(owners), self._count + 1))
            np.add.at(votes, (pieces, self._owners[rows[:, None], columns]), 1)
            votes[:, 0] = 0.5
            owners = votes.argmax(1)
        owners[0] = 0
        return owners

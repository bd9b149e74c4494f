"""Find the best fair grid of one size, among a picture's renderings and their overlays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice

import numpy as np

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.arrays import Labels, fill_holes, pad
from bookmaker.imaging.candidates import Candidate
from bookmaker.imaging.fit.overlay import Bounds, Fitter, Overlay
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.select import tuning
from bookmaker.imaging.styles.hollowing import hollowed, refilled
from bookmaker.imaging.styles.ink import with_heavy_rim
from bookmaker.imaging.styles.render import fallbacks, renderings
from bookmaker.imaging.subject.find import MARGIN
from bookmaker.solver.explain.measures import MOST_COPIED, copied, is_copying
from bookmaker.solver.repair.changes import count_unsolved, is_solvable
from bookmaker.solver.repair.fair import FairGrid, Means, make_fair

_SLIGHTLY_BOLD, _BOLD, _BOLDEST = 0.1, 0.25, 0.45


@dataclass(frozen=True, kw_only=True)
class Fitted(Candidate):
    """A drawing's candidate, with where it came from."""

    fitter: Fitter
    overlay: Overlay
    detail: float  # its likeness at one fixed scale, which grows with the size of the grid


class Search:
    """`proposals` holds a quickly found grid of each rendering, the best first, whether fair or not."""

    def __init__(self, analysis: Analysis, bounds: Bounds, options: PictureOptions) -> None:
        self._analysis, self._bounds, self._options = analysis, bounds, options
        height, width = (side - 2 * MARGIN for side in analysis.subject.solid.shape)
        across, down = (bounds, bounds) if isinstance(bounds, int) else bounds
        self._cell = max(width / across, height / down)
        self.proposals = sorted(map(self._propose, renderings(analysis, self._cell)), key=lambda each: -each.looks)

    def best(self) -> Fitted | None:
        """The best fair grid, or None. Without repair, an unfair one may be returned, for the caller to reject.

        Each rendering waits its turn with the score that it is expected to reach, and is fitted only when that comes.
        None stands in the queue for the style's fallbacks, which are not even rendered until then.
        """
        tickets = count()
        waiting: list[tuple[float, int, Fitted | Rendering | None]] = []

        def wait(score: float, what: Fitted | Rendering | None) -> None:
            heappush(waiting, (-score, next(tickets), what))

        for proposal in self.proposals:
            wait(proposal.looks, proposal)
        wait(self.proposals[0].looks - tuning.FALLBACK_LOSS, None)
        best: Fitted | None = None
        unfair: list[Fitted] = []
        while waiting and len(unfair) < tuning.MOST_RENDERINGS:
            expected, _, what = heappop(waiting)
            if best is not None and -expected < best.score + tuning.LEAST_GAIN:
                break
            if what is None:
                for rendering in fallbacks(self._analysis, self._cell):
                    wait(-expected, rendering)
            elif isinstance(what, Rendering):
                proposal = self._propose(what)
                wait(proposal.looks, proposal)
            elif found := self._fair(what):
                best = found if best is None or found.score > best.score else best
                if (
                    found.is_copying
                    and np.ptp(found.cells)
                    and len(found.fitter.rendering.hollows) < tuning.MOST_HOLLOWS
                ):
                    for rendering in hollowed(found.fitter.rendering, self._cell):
                        wait(found.looks + rendering.bonus - found.fitter.rendering.bonus, rendering)
            else:
                unfair.append(what)
                for loss, rendering in self._fairer(what.fitter.rendering):
                    wait(what.looks - loss, rendering)
        unfair.sort(key=lambda proposal: count_unsolved(proposal.cells, len(proposal.colors)))
        for proposal in unfair[: tuning.REPAIRS_TRIED]:
            best = best or self._fair(proposal, is_last_resort=True)
        return best if best or self._options.repair else self.proposals[0]

    def rivals(self, best: Fitted) -> Iterator[Fitted]:
        """Other fair grids of the same rendering that cost little more, and then those of a slightly bolder one."""
        yield from islice(self._rivals(best.fitter, best.overlay.cost), tuning.RIVALS)
        if not best.fitter.rendering.boldness:
            bolder = self._propose(replace(best.fitter.rendering, boldness=_SLIGHTLY_BOLD))
            yield from islice(self._rivals(bolder.fitter, bolder.overlay.cost), tuning.RIVALS // 2)

    def measured(self, fitter: Fitter, overlay: Overlay, grid: FairGrid) -> Fitted:
        """The candidate for what has been made of an overlay's cells."""
        picture = fitter.picture_in(overlay, grid.cells)
        seen = refilled(fitter.rendering, picture, overlay.ys, overlay.xs)
        likeness, detail = self._analysis.original.likeness(seen, overlay.ys, overlay.xs)
        bonus = fitter.rendering.bonus + _looks(picture)
        bonus -= tuning.UNFAITHFUL_LOSS * max(0, tuning.FAITHFUL - likeness)
        bonus -= tuning.NOISE_LOSS * max(0, overlay.cost / max(grid.cells.shape) ** 2 - tuning.NOISE)
        return Fitted(
            cells=grid.cells,
            colors=fitter.rendering.colors,
            likeness=likeness,
            bonus=bonus,
            is_ours=not fitter.rendering.is_negative and (self._options.style == "auto" or self._analysis.in_colour),
            changed=grid.changed,
            starters=grid.starters,
            fitter=fitter,
            overlay=overlay,
            detail=detail,
        )

    def _propose(self, rendering: Rendering) -> Fitted:
        threshold = self._options.threshold
        if self._options.invert and len(rendering.colors) == 1:
            rendering = replace(rendering, is_negative=True)
        fitter = Fitter(rendering, self._bounds, bias=0 if threshold is None else (threshold - 50) / 60)
        overlay = fitter.best(2)[0]
        return self.measured(fitter, overlay, FairGrid(overlay.cells))

    def _fair(self, proposal: Fitted, *, is_last_resort: bool = False) -> Fitted | None:
        """The cheapest fair grid of a proposal's rendering."""
        is_large = proposal.cells.size > tuning.LARGE
        may_be_copying = proposal.is_ours and proposal.copied > tuning.NEARLY_COPYING
        seen: set[int] = set()
        for breadth in (tuning.LARGE_BREADTH,) if is_large else (tuning.BREADTH, tuning.WIDE_BREADTH):
            overlays = [overlay for overlay in proposal.fitter.best(breadth) if id(overlay) not in seen]
            seen.update(map(id, overlays))
            if may_be_copying and any(is_copying(overlay.cells) for overlay in overlays):
                overlays = [overlay for overlay in overlays if copied(overlay.cells) <= MOST_COPIED] or overlays
            found, fewest_open = self._cheapest(proposal.fitter, overlays, is_last_resort=is_last_resort)
            if found:
                overlay, grid = found
                is_as_proposed = grid.cells is proposal.cells and not grid.starters
                return proposal if is_as_proposed else self.measured(proposal.fitter, overlay, grid)
            if fewest_open > proposal.cells.size / 2:
                break  # More overlays cannot help where line logic hardly gets started.
        return None

    def _cheapest(
        self, fitter: Fitter, overlays: list[Overlay], *, is_last_resort: bool = False
    ) -> tuple[tuple[Overlay, FairGrid] | None, int]:
        """The overlay that costs least once it is made fair. Also the fewest cells that an unfair one left open."""
        colours, logic = len(fitter.rendering.colors), self._options.logic
        best, least = None, float("inf")
        unfair: list[tuple[float, int, Overlay]] = []
        for overlay in overlays:
            left_open = count_unsolved(overlay.cells, colours)
            may_prove = logic != "line" and len(unfair) < tuning.REPAIRS_TRIED
            if not left_open or (may_prove and is_solvable(overlay.cells, colours, logic)):
                best, least = (overlay, FairGrid(overlay.cells)), overlay.cost
                break
            unfair.append((overlay.cost + tuning.OPEN_CELL_COST * left_open**0.5, left_open, overlay))
        for guess, left_open, overlay in sorted(unfair, key=lambda each: each[0])[: tuning.REPAIRS_TRIED]:
            if least < guess:
                break
            means = self._means(fitter.rendering, overlay.cells.size, is_last_resort=is_last_resort)
            if left_open > tuning.HOPELESS * overlay.cells.size and logic == "line" and not is_last_resort:
                means = replace(means, most_changes=0)
            grid = make_fair(overlay.cells, colours, means, partial(fitter.prices, overlay), overlay.mirrors)
            if grid and overlay.cost + grid.price < least:
                best, least = (overlay, grid), overlay.cost + grid.price
        return best, min((left_open for _, left_open, _ in unfair), default=0)

    def _means(self, rendering: Rendering, cell_count: int, *, is_last_resort: bool) -> Means:
        options = self._options
        if is_last_resort:
            changes = starters = max(int(tuning.LAST_RESORT_SHARE * cell_count), 4)
            may_start = "starters" in options.last_resorts
        else:
            changes, starters = (
                max(int(share * cell_count), 1) for share in (tuning.QUIET_SHARE, tuning.STARTER_SHARE)
            )
            may_start = rendering.takes_starters
        may_start |= options.starters is not None
        return Means(options.logic, changes * options.repair, starters * may_start, 0, tuning.STARTER_PRICES)

    def _fairer(self, rendering: Rendering) -> Iterator[tuple[float, Rendering]]:
        """What to try when a rendering makes no fair puzzle, each with the score that it is likely to lose."""
        options, in_black = self._options, len(rendering.colors) == 1
        bonus = rendering.bonus + tuning.BOLD_LOSS  # Bold lines look better than their likeness says.
        if not rendering.boldness:
            yield tuning.BOLD_LOSS, replace(rendering, boldness=_BOLD, bonus=bonus)
            if "starters" in options.last_resorts and options.starters is None and not rendering.takes_starters:
                loss = tuning.UNASKED_STARTERS_LOSS
                yield loss, replace(rendering, takes_starters=True, bonus=rendering.bonus - loss)
            if (
                "negative" in options.last_resorts
                and in_black
                and options.style == "auto"
                and not rendering.is_negative
            ):
                ink = rendering.labels > 0
                loss = tuning.NEGATIVE_LOSS + tuning.WHITE_LINES_LOSS * (1 - ink.sum() / fill_holes(ink).sum())
                loss += options.starters is not None  # Whatever starters make fair is better.
                yield loss, replace(rendering, is_negative=True, bonus=rendering.bonus - loss)
        elif rendering.boldness < _BOLDEST:
            labels = with_heavy_rim(rendering.labels > 0, self._cell).view("u1") if in_black else rendering.labels
            yield tuning.HEAVY_RIM_LOSS, replace(rendering, labels=labels, boldness=_BOLDEST, bonus=bonus)

    def _rivals(self, fitter: Fitter, cost: float) -> Iterator[Fitted]:
        is_large = fitter.best(1)[0].cells.size > tuning.LARGE
        for overlay in fitter.best(tuning.LARGE_BREADTH if is_large else tuning.WIDE_BREADTH):
            if overlay.cost > 1.2 * cost + 2:
                return
            if found := self._cheapest(fitter, [overlay])[0]:
                yield self.measured(fitter, *found)


def _looks(cells: Labels) -> float:
    """A bonus for some body, less losses for lone cells and for a maze of edges."""
    around = pad(cells)
    above, left = cells != around[:-2, 1:-1], cells != around[1:-1, :-2]
    alone = above & left & (cells != around[2:, 1:-1]) & (cells != around[1:-1, 2:])
    return float(
        tuning.BODY_BONUS * min(tuning.FULL_BODY, (cells > 0).mean())
        - tuning.LONE_CELL_LOSS * alone.mean()
        - tuning.BUSY_LOSS * max(0, above.mean() + left.mean() - tuning.BUSY)
    )

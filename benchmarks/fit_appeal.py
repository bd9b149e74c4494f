"""Fit the two rules in bookmaker/imaging/photo/judging/, and say how well they do on photographs held out.

    python benchmarks/fit_appeal.py draw PHOTOGRAPHS WORK
    python benchmarks/fit_appeal.py fit PHOTOGRAPHS WORK

`draw` makes a colour grid and a black one of each photograph, in a frame, look and size taken at random. It writes
them to WORK/grids.json, and shows them on numbered sheets. A judge who has seen neither the photographs nor their
names writes WORK/marks.txt, with a line such as `7 2` for each grid: 2 if a buyer would be pleased to uncover it, 1
if it would do, and 0 if they would feel cheated. `fit` then writes the rules, which are ridge regressions.
"""

import argparse
import json
import random
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy.stats import rankdata

from bookmaker.colours import WHITE, to_rgb
from bookmaker.imaging.models import NAME, Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.framing import frames
from bookmaker.imaging.photo.grids import Grids, looks
from bookmaker.imaging.photo.judging import rules
from bookmaker.imaging.photo.judging.appeal import Judge
from bookmaker.imaging.photo.judging.glance import glance
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.subject.find import find_subject, see_parts
from bookmaker.picture_files.load import flattened, load

MODELS = Models.from_environment()
RIDGE, GLANCE_RIDGE, FOLDS = 5, 3, 10
SLOT, SIDE, ACROSS, DOWN = 220, 150, 5, 4


@lru_cache(maxsize=1)
def frames_of(path):
    picture = load(path.read_bytes(), 1000).picture
    return frames(flattened(picture), find_subject(picture, MODELS), PictureOptions())


@lru_cache(maxsize=8)
def judge_of(path, number):
    return Judge(frames_of(path)[number], load_weights(MODELS))


def draw(photographs, work):
    chance, grids = random.Random(0), []
    for path in sorted(photographs.iterdir()):
        for colours in (1, chance.choice((5, 6, 7))):
            number, frame = chance.choice(list(enumerate(frames_of(path))))
            options = PictureOptions(colors=colours, size=chance.randrange(30, 47))
            look = chance.choice(looks(frame, options, partial(see_parts, MODELS)))
            made = Grids(frame, look, options, None, None).draft
            grids.append({"name": path.name, "frame": number, "colors": made.colors, "cells": made.cells.tolist()})
    grids.sort(key=lambda grid: (len(grid["colors"]) > 1, chance.random()))
    work.mkdir(parents=True)
    (work / "grids.json").write_text(json.dumps(grids), encoding="utf-8")
    for first in range(0, len(grids), ACROSS * DOWN):
        sheet = Image.new("RGB", (ACROSS * SLOT, DOWN * SLOT), WHITE)
        for place, grid in enumerate(grids[first : first + ACROSS * DOWN]):
            inks = np.array([to_rgb(each) for each in (WHITE, *grid["colors"])], np.uint8)
            picture, x, y = Image.fromarray(inks[np.array(grid["cells"])]), place % ACROSS, place // ACROSS
            size = [round(side * SIDE / max(picture.size)) for side in picture.size]
            sheet.paste(picture.resize(size, Image.Resampling.NEAREST), (x * SLOT + 30, y * SLOT + 20))
            ImageDraw.Draw(sheet).text((x * SLOT + 15, y * SLOT + 195), str(first + place + 1), "red", font_size=16)
        sheet.save(work / f"sheet-{first + 1}.png")


def fit(photographs, work):
    marks = dict(np.loadtxt(work / "marks.txt", int).tolist())
    grids = json.loads((work / "grids.json").read_text(encoding="utf-8"))
    grids = sorted((grid | {"mark": marks[at] / 2} for at, grid in enumerate(grids, 1)), key=lambda grid: grid["name"])
    names, marks = (np.array([grid[key] for grid in grids]) for key in ("name", "mark"))
    in_colour = np.array([len(grid["colors"]) > 1 for grid in grids])
    features = [
        judge_of(photographs / grid["name"], grid["frame"]).features(np.array(grid["cells"]), grid["colors"])
        for grid in grids
    ]
    guesses = write_rule("appeal", np.array(features), marks, names, RIDGE)
    for label, colour in (("In colour", True), ("In black", False)):
        tell(label, guesses[in_colour == colour], marks[in_colour == colour], tuning.LEAST_APPEAL[colour])
    # A glance guesses at the best that a photograph gives in colour.
    shown = np.unique(names[in_colour])
    best = np.array([marks[in_colour & (names == name)].max() for name in shown])
    features = [
        glance((photographs / name).read_bytes(), PictureOptions(style="photo"), MODELS).features for name in shown
    ]
    tell(
        "At a glance",
        write_rule("glance", np.array(features), best, shown, GLANCE_RIDGE),
        best,
        tuning.LEAST_APPEAL[True],
    )


def write_rule(name, features, marks, photographs, ridge):
    """Returns each mark as guessed by a rule that saw no grid of its photograph."""
    folds, guesses = np.unique(photographs, return_inverse=True)[1] % FOLDS, np.zeros(len(marks))
    for fold in range(FOLDS):
        rule = regression(features[folds != fold], marks[folds != fold], ridge)
        guesses[folds == fold] = features[folds == fold] @ rule[:-1] + rule[-1]
    header = (
        f"For {NAME}, by benchmarks/fit_appeal.py, from model-labelled marks of {len(set(photographs))} photographs."
    )
    np.savetxt(rules.FOLDER / f"{name}.txt", regression(features, marks, ridge), "%.4f", header=header)
    return guesses


def regression(features, marks, ridge):
    centred = features - features.mean(0)
    weights = centred.T @ np.linalg.solve(centred @ centred.T + ridge * np.eye(len(marks)), marks - marks.mean())
    return np.append(weights, marks.mean() - features.mean(0) @ weights)


def tell(label, guesses, marks, bar):
    kept = marks[guesses >= bar]
    print(
        f"{label}, {len(marks)} marks: area under the ROC curve {area(guesses, marks > 0):.2f} for not cheated, "
        f"{area(guesses, marks == 1):.2f} for pleased. Of {len(kept)} over {bar}, "
        f"{np.mean(kept == 0):.0%} cheat and {np.mean(kept == 1):.0%} please."
    )


def area(guesses, truths):
    count = truths.sum()
    return (rankdata(guesses)[truths].sum() - count * (count + 1) / 2) / count / (len(truths) - count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=("draw", "fit"))
    parser.add_argument("photographs", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    {"draw": draw, "fit": fit}[arguments.step](arguments.photographs, arguments.work)

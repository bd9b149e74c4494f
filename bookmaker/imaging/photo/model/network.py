"""The forward pass of DINOv2 (Oquab and others, 2023), a vision transformer, in NumPy.

It cuts a picture into patches of 14 pixels and describes each by 384 numbers, which are alike for like things:
two eyes, or any two patches of grass. Its class token attends mostly to the picture's subject.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import Floats

Weights = Mapping[str, Floats]

PATCHES = 900  # in a full pass. Time grows a little faster than their number.
_PATCH = 14  # pixels
_LAYERS, _HEADS, WIDTH = 12, 6, 384
_TRAINED_SIDE = 37  # patches
_MEAN, _SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)  # of its training pictures


class Patches(NamedTuple):
    features: Floats  # [row, column, feature], each of length 1
    attention: Floats  # [row, column]: the class token's, in the last layer
    gist: Floats  # the class token, of length 1


def describe(picture: Image.Image, weights: Weights, patches: int = PATCHES) -> Patches:
    """One pass over a picture, which is scaled to about so many patches."""
    columns = int(np.clip(round((patches * picture.width / picture.height) ** 0.5), 4, patches // 4))
    rows = max(4, round(patches / columns))
    tokens = _embedded(picture, weights, rows, columns)
    for layer in range(_LAYERS):
        name = f"encoder.layer.{layer}"
        mixed, attention = _attend(_normalised(tokens, weights, f"{name}.norm1"), weights, f"{name}.attention")
        tokens += mixed * weights[f"{name}.layer_scale1.lambda1"]
        hidden = _gelu(_linear(_normalised(tokens, weights, f"{name}.norm2"), weights, f"{name}.mlp.fc1"))
        tokens += _linear(hidden, weights, f"{name}.mlp.fc2") * weights[f"{name}.layer_scale2.lambda1"]
    features = _normalised(tokens, weights, "layernorm")
    features /= np.linalg.norm(features, axis=1, keepdims=True)
    return Patches(features[1:].reshape(rows, columns, WIDTH), attention[1:].reshape(rows, columns), features[0])


def _embedded(picture: Image.Image, weights: Weights, rows: int, columns: int) -> Floats:
    """The class token, then one token for each patch."""
    scaled = picture.convert("RGB").resize((columns * _PATCH, rows * _PATCH), Image.Resampling.BICUBIC)
    pixels = (np.asarray(scaled, np.float32) / 255 - _MEAN) / _SPREAD
    patches = pixels.reshape(rows, _PATCH, columns, _PATCH, 3).transpose(0, 2, 4, 1, 3).reshape(rows * columns, -1)
    tokens = _linear(patches, weights, "embeddings.patch_embeddings.projection")
    positions = weights["embeddings.position_embeddings"][0]
    by_row = _stretching(rows) @ positions[1:].reshape(_TRAINED_SIDE, -1)
    tokens += (_stretching(columns) @ by_row.reshape(rows, _TRAINED_SIDE, WIDTH)).reshape(tokens.shape)
    return np.concatenate([weights["embeddings.cls_token"][0] + positions[:1], tokens])


def _stretching(side: int) -> Floats:
    """The matrix that resizes one side of the table of positions."""
    return np.asarray(Image.fromarray(np.eye(_TRAINED_SIDE, dtype=np.float32)).resize((_TRAINED_SIDE, side)))


def _attend(tokens: Floats, weights: Weights, name: str) -> tuple[Floats, Floats]:
    """What each token gathers from the others, and how much the class token attends to each."""
    queries, keys, values = (
        _linear(tokens, weights, f"{name}.attention.{part}").reshape(len(tokens), _HEADS, -1)
        for part in ("query", "key", "value")
    )
    queries *= queries.shape[2] ** -0.5
    gathered, attention = np.empty_like(values), np.zeros(len(tokens), np.float32)
    for head in range(_HEADS):  # One at a time stays in the processor's cache.
        scores = queries[:, head] @ keys[:, head].T
        scores -= scores.max(1, keepdims=True)
        np.exp(np.maximum(scores, -40, out=scores), out=scores)  # Smaller numbers than that are slow to multiply.
        totals = scores.sum(1, keepdims=True)
        gathered[:, head] = scores @ values[:, head] / totals
        attention += scores[0] / totals[0] / _HEADS
    return _linear(gathered.reshape(tokens.shape), weights, f"{name}.output.dense"), attention


def _linear(tokens: Floats, weights: Weights, name: str) -> Floats:
    matrix = weights[f"{name}.weight"]
    product: Floats = tokens @ matrix.reshape(len(matrix), -1).T
    product += weights[f"{name}.bias"]
    return product


def _normalised(tokens: Floats, weights: Weights, name: str) -> Floats:
    centred = tokens - tokens.mean(1, keepdims=True)
    centred /= np.sqrt((centred * centred).mean(1, keepdims=True) + 1e-6)
    scaled: Floats = centred * weights[f"{name}.weight"] + weights[f"{name}.bias"]
    return scaled


def _gelu(x: Floats) -> Floats:
    """By the usual approximation with tanh, in place."""
    gate = x * x
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    x *= gate
    x *= 0.5
    return x

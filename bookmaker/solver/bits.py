"""Sets of places along a line, held as the bits of an integer, for compiled code.

A short line fits a machine word. For a long one, `wide` makes a 256-bit integer, which LLVM has and numba lacks.
Both take the same operators, so the line solver is written once and compiled for each.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Bits = int
WORD = 64
WIDE_WORDS = 4
# A line of n cells has n + 1 boundaries, and the sign bit stays clear.
MOST_CELLS_IN_A_WORD = WORD - 2


class _WideType(types.Type):
    pass


_WIDE = _WideType("wide")
_LLVM_WIDE = ir.IntType(WORD * WIDE_WORDS)
register_model(_WideType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LLVM_WIDE))


def _define(instruction: str, right: Any, *operations: Callable[..., Any]) -> None:
    """Let `wide OPERATION right` compile to one LLVM instruction."""

    def result_type(one: Any, other: Any) -> Any:
        return _WIDE if one == _WIDE and isinstance(other, right) else None

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(values[0], builder.zext(values[1], _LLVM_WIDE))

    for operation in operations:
        type_callable(operation)(lambda _context: result_type)
        lower_builtin(operation, _WideType, right)(generate)


_define("and_", _WideType, operator.and_, operator.iand)
_define("or_", _WideType, operator.or_, operator.ior)
_define("xor", _WideType, operator.xor)
_define("add", _WideType, operator.add)
_define("shl", types.Integer, operator.lshift)
_define("lshr", types.Integer, operator.rshift)


def _address(context: Any, builder: Any, array_type: Any, array: Any, bits: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, bits.type.as_pointer())


def _intrinsic(definition: Callable[..., Any]) -> Callable[..., Bits]:
    """A definition is given its arguments' types, and returns a signature and what generates the code."""
    return intrinsic(definition)


@_intrinsic
def wide(_typing: Any, word: Any) -> Any:
    """A word as a wide integer."""
    return _WIDE(types.int64), lambda _context, builder, _signature, values: builder.zext(values[0], _LLVM_WIDE)


@_intrinsic
def load(_typing: Any, words: Any, like: Any) -> Any:
    """The bits at the start of an array of words, as an integer as wide as `like`."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, words, *values), align=8)

    return like(words, like), generate


@_intrinsic
def store(_typing: Any, words: Any, bits: Any) -> Any:
    """Write bits at the start of an array of words."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        builder.store(values[1], _address(context, builder, words, *values), align=8)
        return context.get_dummy_value()

    return types.none(words, bits), generate


@_intrinsic
def is_empty(_typing: Any, bits: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.icmp_unsigned("==", values[0], values[0].type(0))

    return types.boolean(bits), generate


@_intrinsic
def lowest(_typing: Any, word: Any) -> Any:
    """The place of a word's lowest set bit."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@_intrinsic
def count(_typing: Any, word: Any) -> Any:
    """How many of a word's bits are set."""
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@_intrinsic
def doublings(_typing: Any, bits: Any) -> Any:
    """How often a stride of 1 must double to span an integer of this kind. It is a constant, so loops on it unroll."""
    times = (WORD * (WIDE_WORDS if bits == _WIDE else 1) - 1).bit_length()
    return types.int64(bits), lambda context, _builder, _signature, _values: context.get_constant(types.int64, times)

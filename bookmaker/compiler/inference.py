"""Work out the type of each kind of operation once, where numba tries all its overloads at every use."""

from __future__ import annotations

from functools import cache
from typing import Any

from numba import types
from numba.core.registry import cpu_target

_NUMBERS = (types.Integer, types.Float)


class Typing:
    """Stands in for numba's typing context."""

    def __getattr__(self, name: str) -> Any:
        return getattr(cpu_target.typing_context, name)

    def resolve_function_type(self, function: Any, arguments: Any, keywords: Any) -> Any:
        return _call(function, tuple(arguments), tuple(dict(keywords).items()))

    def resolve_setitem(self, target: Any, index: Any, value: Any) -> Any:
        return _assignment(target, index, value)


def builtin_of(function: Any) -> Any:
    """The Python function that a type stands for, if any."""
    return getattr(function, "typing_key", None)


def plain_signature(function: Any, arguments: tuple[Any, ...]) -> Any:
    """That of `int`, `min` or `max` of numbers, for which numba would compile a function of its own. Else None."""
    kinds = [types.unliteral(each) for each in arguments]
    if builtin_of(function) is int and len(kinds) == 1 and isinstance(kinds[0], (*_NUMBERS, types.Boolean)):
        return (kinds[0] if isinstance(kinds[0], types.Integer) else types.intp)(*kinds)
    if builtin_of(function) in (min, max) and len(kinds) == 2 and all(isinstance(each, _NUMBERS) for each in kinds):
        return cpu_target.typing_context.unify_types(*kinds)(*kinds)
    return None


@cache
def _call(function: Any, arguments: tuple[Any, ...], keywords: tuple[tuple[str, Any], ...]) -> Any:
    plain = None if keywords else plain_signature(function, arguments)
    return plain or cpu_target.typing_context.resolve_function_type(function, arguments, dict(keywords))


@cache
def _assignment(target: Any, index: Any, value: Any) -> Any:
    return cpu_target.typing_context.resolve_setitem(target, index, value)

"""Write the commonest steps of a kernel in few LLVM instructions: indexing, loops over a range, and small builtins.

numba's general forms come to the same machine code, but take most of a compile to write, parse and simplify.
Whatever is not written here is left to numba.
"""

from __future__ import annotations

import operator
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.core.lowering import Lower

from bookmaker.compiler.inference import Typing, builtin_of, plain_signature


class ShortLowering(Lower):
    def lower_expr(self, result: Any, expression: Any) -> Any:
        match expression.op:
            case "getattr" if expression.attr == "shape" and isinstance(self._type(expression.value), types.Array):
                return self._field(expression.value, "shape")
            case "getiter" if self._type(expression.value) == types.range_state64_type:
                start, stop, step = self._items(expression.value)
                counter = cgutils.alloca_once_value(self.builder, start)
                return cgutils.make_anonymous_struct(self.builder, (counter, stop, step, counter))
            case "iternext" if self._type(expression.value) == types.range_iter64_type:
                return self._next_of_range(*self._items(expression.value)[:3])
            case "pair_first" | "pair_second" if self._type(expression.value).first_type == types.int64:
                place = int(expression.op == "pair_second")
                return self.builder.extract_value(self.loadvar(expression.value.name), place)
            case "call" if (value := self._builtin(result, expression)) is not None:
                return value
        return super().lower_expr(result, expression)

    def lower_binop(self, result: Any, expression: Any, operation: Any) -> Any:
        if operation in (operator.pow, operator.ipow):  # numba multiplies a constant power out.
            return super().lower_binop(result, expression, operation)
        signature, function = self.fndesc.calltypes[expression], Typing().resolve_value_type(operation)
        sides = self._as(expression.lhs, signature.args[0]), self._as(expression.rhs, signature.args[1])
        write = self.context.get_function(function, Typing().resolve_function_type(function, signature.args, {}))
        return self.context.cast(self.builder, write(self.builder, sides), signature.return_type, result)

    def lower_getitem(self, result: Any, expression: Any, array: Any, index: Any, signature: Any) -> Any:
        if (address := self._address(array, index)) is None:
            return super().lower_getitem(result, expression, array, index, signature)
        if isinstance(kind := signature.return_type, types.Array):
            return self.context.cast(self.builder, self._view(array, address, kind), kind, result)
        return self.context.cast(self.builder, self.context.unpack_value(self.builder, kind, address), kind, result)

    def lower_setitem(self, array: Any, index: Any, value: Any, signature: Any) -> None:
        kind, place = self._type(array), self._type(index)
        is_cell = isinstance(kind, types.Array) and kind.ndim == len(_axes(place))
        if is_cell and (address := self._address(array, index)) is not None:
            self.context.pack_value(self.builder, kind.dtype, self._as(value, kind.dtype), address)
        else:
            super().lower_setitem(array, index, value, signature)

    def delvar(self, name: str) -> None:
        """Kernels count no references."""

    def _builtin(self, result: Any, call: Any) -> Any:
        function, kinds = self._type(call.func), tuple(map(self._type, call.args))
        if builtin_of(function) is len and isinstance(kinds[0], types.Array):
            value, kind = self._field(call.args[0], "shape", 0), types.intp
        elif not (call.kws or call.vararg) and (signature := plain_signature(function, kinds)):
            kind = signature.return_type
            value, *others = (self._as(each, kind) for each in call.args)
            for other in others:
                beats = operator.gt if builtin_of(function) is max else operator.lt
                wins = self.context.get_function(beats, types.boolean(kind, kind))(self.builder, (other, value))
                value = self.builder.select(wins, other, value)
        else:
            return None
        return self.context.cast(self.builder, value, kind, result)

    def _next_of_range(self, counter: Any, stop: Any, step: Any) -> Any:
        builder = self.builder
        builder.store(builder.add(now := builder.load(counter), step, flags=["nsw"]), counter)
        rises, is_under, is_over = (
            builder.icmp_signed(">", *pair) for pair in ((step, step.type(0)), (stop, now), (now, stop))
        )
        return cgutils.make_anonymous_struct(builder, (now, builder.select(rises, is_under, is_over)))

    def _address(self, array: Any, index: Any) -> Any:
        """Where whole numbers lead in a contiguous array. None for any other indexing."""
        builder, kind, axes = self.builder, self._type(array), _axes(self._type(index))
        is_contiguous = isinstance(kind, types.Array) and kind.layout == "C" and not self.context.enable_boundscheck
        if not (is_contiguous and axes and all(isinstance(each, types.Integer) for each in axes)):
            return None
        places = self._items(index) if isinstance(self._type(index), types.BaseTuple) else [self.loadvar(index.name)]
        offset = None
        for axis in range(kind.ndim):
            size = self._field(array, "shape", axis)
            offset = offset and builder.mul(offset, size)
            if axis < len(axes):
                place = self.context.cast(builder, places[axis], axes[axis], types.intp)
                place = builder.select(builder.icmp_signed("<", place, place.type(0)), builder.add(place, size), place)
                offset = builder.add(offset, place) if offset else place
        return builder.gep(self._field(array, "data"), [offset], inbounds=True)

    def _view(self, array: Any, address: Any, kind: Any) -> Any:
        """The array's last axes, from this address."""
        builder, model = self.builder, self.context.data_model_manager[kind]
        axes = range(self._type(array).ndim)[-kind.ndim :]
        shape, strides = ([self._field(array, name, axis) for axis in axes] for name in ("shape", "strides"))
        count = shape[0]
        for size in shape[1:]:
            count = builder.mul(count, size)
        fields = {name: self._field(array, name) for name in ("meminfo", "itemsize")} | {
            "nitems": count,
            "data": address,
            "shape": cgutils.pack_array(builder, shape),
            "strides": cgutils.pack_array(builder, strides),
        }
        view = model.get_value_type()(None)
        for name, value in fields.items():
            view = model.set(builder, view, value, name)
        return view

    def _field(self, array: Any, name: str, *axis: int) -> Any:
        place = self.context.data_model_manager[self._type(array)].get_field_position(name)
        return self.builder.extract_value(self.loadvar(array.name), [place, *axis])

    def _items(self, variable: Any) -> list[Any]:
        value = self.loadvar(variable.name)
        return [self.builder.extract_value(value, place) for place in range(len(value.type))]

    def _as(self, variable: Any, kind: Any) -> Any:
        return self.context.cast(self.builder, self.loadvar(variable.name), self._type(variable), kind)

    def _type(self, variable: Any) -> Any:
        return self.typeof(variable.name)


def _axes(index: Any) -> tuple[Any, ...]:
    return tuple(cast(Any, index)) if isinstance(index, types.BaseTuple) else (index,)

"""Optimise a kernel once, with all its parts.

numba optimises each function twice and makes its machine code, and does so again within every function that calls it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from llvmlite.binding import Linkage  # type: ignore[import-untyped]
from numba.core.codegen import JITCodeLibrary

_MOST_BLOCKS_INLINED = 20  # A larger part gains nothing by it, and would be optimised again in each caller.


class _Code(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout


class PartCode(_Code):
    """It stays as it was written, until a kernel takes it in."""

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if len(function.blocks) > _MOST_BLOCKS_INLINED:
                function.attributes.add("noinline")
        super().add_ir_module(module)

    def finalize(self) -> None:
        self._finalized = True


class KernelCode(_Code):
    def finalize(self) -> None:
        # The linker drops what nothing calls yet, so callers come first.
        self._linking_libraries: list[Any] = list(_called_by(self, set()))[::-1]
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal  # so that it loses the arguments that it does not use
        builder = self._codegen._pass_builder(opt=2)
        builder.getModulePassManager().run(self._final_module, builder)


def _called_by(code: Any, seen: set[Any]) -> Iterator[Any]:
    """All that it calls, directly or not, each after its own callees."""
    for callee in code._linking_libraries:
        if callee not in seen:
            seen.add(callee)
            if isinstance(callee, PartCode):
                yield from _called_by(callee, seen)
            yield callee

"""The passes that a kernel goes through, and how it calls a part."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from numba import types
from numba.core import compiler, typed_passes, untyped_passes
from numba.core.compiler_machinery import PassManager, register_pass
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from bookmaker.compiler.inference import Typing
from bookmaker.compiler.linking import KernelCode, PartCode
from bookmaker.compiler.lowering import ShortLowering


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.NativeLowering):
    _name = "short_lowering"
    lowering_class = ShortLowering


# numba's others are for closures, `with`, `raise`, whole-array expressions and counted references. Kernels have none.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.AnnotateTypes,
    _Lowering,
    typed_passes.NoPythonBackend,
)


class Pipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        self.state.typingctx = Typing()
        if self.state.library is None:
            self.state.library = KernelCode(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
            self.state.library.enable_object_caching()
        passes = PassManager("nopython")
        for each in _PASSES:
            passes.add_pass(each, each.name())
        passes.finalize()
        return [passes]


def register_part(function: Callable[..., Any]) -> None:
    """Let kernels call it. It is compiled once for each set of argument types, whatever calls it."""

    @cache
    def compiled_for(kinds: tuple[Any, ...]) -> Any:
        flags: Any = compiler.Flags()
        target = cpu_target.target_context
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.nrt, flags.error_model = False, "numpy"
        code = PartCode(target.codegen(), function.__name__)
        return compiler.compile_extra(
            cpu_target.typing_context, target, function, kinds, None, flags, {}, library=code, pipeline_class=Pipeline
        )

    class Template(AbstractTemplate):
        key = function

        def generic(self, kinds: tuple[Any, ...], keywords: Any) -> Any:
            return None if keywords else compiled_for(tuple(map(types.unliteral, kinds))).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        part = compiled_for(signature.args)
        context.add_linking_libs([part.library])
        return context.call_internal(builder, part.fndesc, signature, values)

    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(call)

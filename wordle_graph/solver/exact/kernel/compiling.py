"""Compiling the kernel to an object file with numba, and handing it the state as one pointer."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils, codegen, compiler
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, lower_getattr_generic, models, register_model
from numba.np.arrayobj import populate_array

# Nothing is allocated in compiled code, which lets it do without reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# numba compiles a function again for each literal or narrower type that it is given.
as_int = cast(Callable[[Any], int], np.int64)
as_bool = cast(Callable[[Any], bool], np.bool_)

Function = TypeVar("Function", bound=Callable[..., Any])


class _Whole(codegen.JITCodeLibrary):  # type: ignore[misc]
    """An entry with all that it calls. numba optimises it, and leaves the machine code to us."""

    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Part(_Whole):
    """numba would optimise each function with all that it calls. A part is only ever linked into
    an entry, so we leave that to the entry.
    """

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._final_module.data_layout

    def _optimize_final_module(self) -> None:
        pass


def _compiled_into(library: type[_Whole], function: Function) -> Function:
    class Compiler(compiler.Compiler):  # type: ignore[misc]
        def compile_extra(self, function: Any) -> Any:
            self.state.library = library(self.state.targetctx.codegen(), function.__name__)
            return super().compile_extra(function)

    options = {"no_cpython_wrapper": True, "pipeline_class": Compiler}
    return cast(Function, numba.njit(function, **options, **_OPTIONS))


def inner(function: Function) -> Function:
    """For a function of the kernel. Python can call it only by way of `machine_code.Entry`."""
    return _compiled_into(_Part, function)


def inlined(function: Function) -> Function:
    """For what numba can't otherwise do: return a slice, or compile two that call each other."""
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))


def object_code(function: Any, arguments: Sequence[object], symbol: str) -> bytes:
    """An object file for this processor, whose `symbol` calls the function with such arguments.

    It takes them as `machine_code.flattened` lays them out, and needs nothing of numba or Python.
    """
    kinds = types.Tuple([numba.typeof(argument) for argument in arguments])

    def unflatten(_: Any, numbers: Any) -> Any:
        def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
            places = (builder.gep(values[0], [ir.IntType(32)(place)]) for place in count())
            return _value_of(kinds, context, builder, map(builder.load, places))

        return kinds(numbers), emit

    unflattened = intrinsic(unflatten)
    entry: Any = _compiled_into(_Whole, lambda numbers: as_int(function(*unflattened(numbers))))
    entry.compile((types.CPointer(types.int64),))
    [compiled] = entry.overloads.values()
    module = binding.parse_assembly(compiled.library.get_llvm_str())
    module.get_function(compiled.fndesc.mangled_name).name = symbol
    needed = [each.name for each in module.functions if each.is_declaration]
    if outside := [name for name in needed if name.startswith(("numba", "NRT", "Py", "_Py"))]:
        raise RuntimeError(f"the kernel must not call {outside}")
    return bytes(compiled.library._codegen._tm.emit_object(module))


def _value_of(kind: Any, context: Any, builder: Any, numbers: Iterator[Any]) -> Any:
    """Emit the code that makes a tuple, an array or a whole number from the next numbers."""
    if isinstance(kind, types.BaseTuple):
        parts = [_value_of(each, context, builder, numbers) for each in kind]
        return context.make_tuple(builder, kind, parts)
    if not isinstance(kind, types.Array):
        return next(numbers)
    array, item = context.make_array(kind)(context, builder), context.get_data_type(kind.dtype)
    data = builder.inttoptr(next(numbers), item.as_pointer())
    shape = [next(numbers) for _ in range(kind.ndim)]
    strides = [size := context.get_constant(types.intp, context.get_abi_sizeof(item))]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    populate_array(array, data, shape, strides, size, meminfo=None)
    return array._getvalue()


class _Reference(types.Type):  # type: ignore[misc]
    """numba passes a named tuple by value, which for `State` is over a hundred arguments to every
    call. That is slow to run, and slower still to compile.
    """

    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"Reference({target.instance_class.__name__})")

    @property
    def key(self) -> Any:
        return self.target

    def field(self, name: str) -> int:
        return int(self.target.fields.index(name))


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, kind: _Reference, name: str) -> Any:
        return kind.target[kind.field(name)]


def _model(manager: Any, kind: _Reference) -> Any:
    pointer = manager.lookup(kind.target).get_value_type().as_pointer()
    return models.PrimitiveModel(manager, kind, pointer)


def _read_field(_: Any, builder: Any, kind: _Reference, pointer: Any, name: str) -> Any:
    return builder.load(cgutils.gep_inbounds(builder, pointer, 0, kind.field(name)))


def _by_reference(_: Any, state: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    return _Reference(state)(state), emit


infer_getattr(_Fields)
register_model(_Reference)(_model)
lower_getattr_generic(_Reference)(_read_field)
by_reference = intrinsic(_by_reference)
"""The result has the same attributes, and lasts until the function that made it returns."""

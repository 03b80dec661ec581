"""Vectors of 32 bytes for compiled code, in portable LLVM. All the vector plumbing is here.

LLVM turns each operation into whatever the processor has: AVX2, SSE, NEON or plain loops.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, register_model

LANES = 32
_BYTE, _INT = ir.IntType(8), ir.IntType(32)
_VECTOR = ir.VectorType(_BYTE, LANES)


class _LanesType(types.Type):
    pass


_lanes = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.gep(array.data, [values[1]])


def _unary(result: Any, emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_: Any, a: Any) -> Any:
        return result(_lanes), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(_: Any, a: Any, b: Any) -> Any:
        return _lanes(_lanes, _lanes), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


both = _binary(lambda builder, a, b: builder.and_(a, b))
either = _binary(lambda builder, a, b: builder.or_(a, b))
plus = _binary(lambda builder, a, b: builder.add(a, b))
least = _binary(lambda builder, a, b: _call(builder, "llvm.umin.v32i8", _VECTOR, a, b))
equal = _binary(lambda builder, a, b: builder.sext(builder.icmp_unsigned("==", a, b), _VECTOR))
bit_counts = _unary(_lanes, lambda builder, a: _call(builder, "llvm.ctpop.v32i8", _VECTOR, a))
largest = _unary(
    types.int64,
    lambda builder, a: builder.zext(
        _call(builder, "llvm.vector.reduce.umax.v32i8", _BYTE, a), ir.IntType(64)
    ),
)


def _filled(_: Any, byte: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), builder.trunc(values[0], _BYTE), _INT(0))
        return builder.shuffle_vector(first, first, ir.VectorType(_INT, LANES)(None))

    return _lanes(types.int64), emit


def _load(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature, values)
        return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=1)

    return _lanes(array, types.int64), emit


def _store(_: Any, array: Any, offset: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        builder.store(values[2], builder.bitcast(address, _VECTOR.as_pointer()), align=1)

    return types.none(array, types.int64, _lanes), emit


def _prefetch(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, _INT(0), _INT(3), _INT(1))

    return types.none(array, types.int64), emit


filled, load, store, prefetch = map(intrinsic, (_filled, _load, _store, _prefetch))

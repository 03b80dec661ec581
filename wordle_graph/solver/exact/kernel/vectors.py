"""Vectors of LANES bytes for compiled code, in portable LLVM. All the vector plumbing is here.

LLVM turns each operation into whatever the processor has: AVX-512, AVX2, NEON or plain loops.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from wordle_graph.solver.exact.kernel.state import LANES

Vector = Any

_PLANES = 8
"""How many vectors of bits `mark` works on: as many as stay in registers."""
PATTERNS_AT_ONCE = 8 * _PLANES

_BYTE, _INT = ir.IntType(8), ir.IntType(32)
_VECTOR, _WIDE = ir.VectorType(_BYTE, LANES), ir.VectorType(_INT, LANES)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_vector = _VectorType("Vector")
_planes = types.UniTuple(_vector, _PLANES)
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _lanewise(name: str) -> Callable[..., Any]:
    return lambda builder, *values: _call(builder, f"llvm.{name}.v{LANES}i8", _VECTOR, *values)


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.gep(array.data, [values[1]])


def _unary(signature: Any, emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_: Any, a: Any) -> Any:
        return signature, lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


def _binary(emit: Callable[..., Any], signature: Any = None) -> Any:
    def typed(_: Any, a: Any, b: Any) -> Any:
        kinds = signature or _vector(_vector, _vector)
        return kinds, lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


def _filled(builder: Any, number: Any, kind: Any = _VECTOR) -> Any:
    first = builder.insert_element(kind(None), builder.trunc(number, kind.element), _INT(0))
    return builder.shuffle_vector(first, first, _WIDE(None))


def _largest(builder: Any, vector: Any) -> Any:
    byte = _call(builder, f"llvm.vector.reduce.umax.v{LANES}i8", _BYTE, vector)
    return builder.zext(byte, ir.IntType(64))


def _mark(builder: Any, planes: Any, numbers: Any) -> Any:
    """In each lane, set bit n % 8 of plane n // 8. Numbers beyond the planes set nothing."""
    bit = builder.shl(_VECTOR(1), builder.and_(numbers, _VECTOR(7)))
    plane = builder.and_(numbers, _VECTOR(-8))
    marked = [
        builder.or_(
            old,
            builder.select(builder.icmp_unsigned("==", plane, _VECTOR(8 * i)), bit, _VECTOR(0)),
        )
        for i, old in enumerate(cgutils.unpack_tuple(builder, planes))
    ]
    return cgutils.pack_array(builder, marked)


def _count_marks(builder: Any, planes: Any) -> Any:
    bits = (_lanewise("ctpop")(builder, plane) for plane in cgutils.unpack_tuple(builder, planes))
    return reduce(builder.add, bits)


both = _binary(lambda builder, a, b: builder.and_(a, b))
differences = _binary(lambda builder, a, b: builder.xor(a, b))
minus = _binary(lambda builder, a, b: builder.sub(a, b))
plus = _binary(_lanewise("uadd.sat"))  # Stops at MANY.
less = _binary(_lanewise("usub.sat"))  # Stops at 0.
least = _binary(_lanewise("umin"))
at_least = _binary(lambda builder, a, b: builder.zext(builder.icmp_unsigned(">=", a, b), _VECTOR))
filled = _unary(_vector(types.int64), _filled)
largest = _unary(types.int64(_vector), _largest)
mark = _binary(_mark, _planes(_planes, _vector))
count_marks = _unary(_vector(_planes), _count_marks)


def _no_marks(_: Any) -> Any:
    return _planes(), lambda _, builder, *__: cgutils.pack_array(builder, [_VECTOR(0)] * _PLANES)


def _load(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature, values)
        return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=1)

    return _vector(array, types.int64), emit


def _store(_: Any, array: Any, offset: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        builder.store(values[2], builder.bitcast(address, _VECTOR.as_pointer()), align=1)

    return types.none(array, types.int64, _vector), emit


def _add_times(_: Any, sums: Any, vector: Any, factor: Any) -> Any:
    """Add the vector times the factor to the first LANES 32-bit sums, and return the lowest."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        address = builder.bitcast(data, _WIDE.as_pointer())
        added = builder.mul(builder.zext(values[1], _WIDE), _filled(builder, values[2], _WIDE))
        total = builder.add(builder.load(address, align=1), added)
        builder.store(total, address, align=1)
        lowest = _call(builder, f"llvm.vector.reduce.umin.v{LANES}i32", _INT, total)
        return builder.zext(lowest, ir.IntType(64))

    return types.int64(sums, _vector, types.int64), emit


def _prefetch(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, _INT(0), _INT(3), _INT(1))

    return types.none(array, types.int64), emit


no_marks, load, store, prefetch = map(intrinsic, (_no_marks, _load, _store, _prefetch))
add_times = intrinsic(_add_times)

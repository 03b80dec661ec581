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

HALF = LANES // 2
_PLANES = 8
"""Marks are so many vectors of bits. For half a block, they stay in the registers of AVX2."""
PATTERNS_AT_ONCE = 8 * _PLANES

_BYTE, _INT = ir.IntType(8), ir.IntType(32)
_VECTOR, _WIDE = ir.VectorType(_BYTE, LANES), ir.VectorType(_INT, LANES)

_HALF = ir.VectorType(_BYTE, HALF)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, kind: Any) -> None:
        self.kind = kind
        super().__init__(f"Vector{kind.count}")


_vector, _marks = _VectorType(_VECTOR), types.UniTuple(_VectorType(_HALF), _PLANES + 2)
register_model(_VectorType)(lambda manager, own: models.PrimitiveModel(manager, own, own.kind))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _lanewise(name: str) -> Callable[..., Any]:
    return lambda builder, a, *more: _call(
        builder, f"llvm.{name}.v{a.type.count}i8", a.type, a, *more
    )


_add = _lanewise("uadd.sat")  # Stops at MANY.


def _address(context: Any, builder: Any, kind: Any, values: Any) -> Any:
    array = context.make_array(kind)(context, builder, values[0])
    return builder.gep(array.data, [values[1]])


def _unary(signature: Any, emit: Callable[..., Any]) -> Any:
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
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, kind.count)(None))


def _largest(builder: Any, vector: Any) -> Any:
    byte = _call(builder, f"llvm.vector.reduce.umax.v{LANES}i8", _BYTE, vector)
    return builder.zext(byte, ir.IntType(64))


def _count_marks(builder: Any, *halves: Any) -> Any:
    """For each guess: its patterns marked, the words that have those, and those with later ones."""
    both_halves = zip(*(cgutils.unpack_tuple(builder, half) for half in halves), strict=True)
    *planes, told, later = (
        builder.shuffle_vector(*pair, _WIDE([*range(LANES)])) for pair in both_halves
    )
    marked = reduce(builder.add, (_lanewise("ctpop")(builder, plane) for plane in planes))
    return cgutils.pack_array(builder, [marked, told, later])


both = _binary(lambda builder, a, b: builder.and_(a, b))
differences = _binary(lambda builder, a, b: builder.xor(a, b))
plus = _binary(_add)
less = _binary(_lanewise("usub.sat"))  # Stops at 0.
least = _binary(_lanewise("umin"))
filled = _unary(_vector(types.int64), _filled)
largest = _unary(types.int64(_vector), _largest)
next_run = _unary(
    _marks(_marks), lambda builder, marks: builder.insert_value(marks, _HALF(0), _PLANES)
)
count_marks = _binary(_count_marks, types.UniTuple(_vector, 3)(_marks, _marks))


def _no_marks(_: Any) -> Any:
    return _marks(), lambda _, builder, *__: cgutils.pack_array(builder, [_HALF(0)] * len(_marks))


def _mark(_: Any, marks: Any, array: Any, offset: Any, first: Any) -> Any:
    """Note half a vector of patterns. The nth from `first` sets bit n % 8 of plane n // 8."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        *planes, told, later = cgutils.unpack_tuple(builder, values[0])
        address = _address(context, builder, signature.args[1], values[1:])
        patterns = builder.load(builder.bitcast(address, _HALF.as_pointer()), align=1)
        numbers = builder.sub(patterns, start := _filled(builder, values[3], _HALF))
        bit, plane = (
            builder.shl(_HALF(1), builder.and_(numbers, _HALF(7))),
            builder.and_(numbers, _HALF(-8)),
        )
        for i, old in enumerate(planes):
            is_here = builder.icmp_unsigned("==", plane, _HALF(8 * i))
            planes[i] = builder.or_(old, builder.select(is_here, bit, _HALF(0)))
        end = _add(builder, start, _HALF(PATTERNS_AT_ONCE))
        counted = (told, "<", numbers, builder.sub(end, start)), (later, ">=", patterns, end)
        sums = [
            _add(builder, old, builder.zext(builder.icmp_unsigned(*test), _HALF))
            for old, *test in counted
        ]
        return cgutils.pack_array(builder, planes + sums)

    return _marks(_marks, array, types.int64, types.int64), emit


def _load(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature.args[0], values)
        return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=1)

    return _vector(array, types.int64), emit


def _store(_: Any, array: Any, offset: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature.args[0], values)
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
        address = _address(context, builder, signature.args[0], values)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, _INT(0), _INT(3), _INT(1))

    return types.none(array, types.int64), emit


no_marks, mark, add_times = map(intrinsic, (_no_marks, _mark, _add_times))
load, store, prefetch = map(intrinsic, (_load, _store, _prefetch))

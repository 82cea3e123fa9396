"""The processor's instructions that numba does not offer."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from kingdom_gui.games.kingdomino.advisor.kernel.layout import UNITS, Array

# Their type stubs leave out what is used here.
_intrinsic: Any = intrinsic
_cgutils: Any = cgutils


def _count(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


def _lowest(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.Constant(ir.IntType(1), 0))

    return types.int64(types.int64), emit


_VECTOR = ir.VectorType(ir.FloatType(), UNITS)
_LANE = ir.IntType(32)


def _arrays(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, builder, value)
        for kind, value in zip(signature.args, args, strict=True)
    ]


def _units(builder: Any, array: Any) -> Any:
    return builder.bitcast(array.data, _VECTOR.as_pointer())


def _dense(_typing: Any, inputs: Any, weights: Any, start: Any, out: Any) -> Any:
    """out = start + inputs @ weights, with all the units in vector registers.

    Multiplying and adding are not fused, so that every processor rounds alike.
    """

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        x, w, first, result = _arrays(context, builder, signature, args)
        every_lane = ir.Constant(ir.VectorType(_LANE, UNITS), None)
        total = _cgutils.alloca_once_value(builder, builder.load(_units(builder, first), align=4))
        with _cgutils.for_range(builder, x.nitems) as loop:
            value = builder.load(builder.gep(x.data, [loop.index]))
            spread = builder.insert_element(ir.Constant(_VECTOR, None), value, _LANE(0))
            spread = builder.shuffle_vector(spread, spread, every_lane)
            weight = builder.load(builder.gep(_units(builder, w), [loop.index]), align=4)
            product = builder.fmul(spread, weight)
            builder.store(builder.fadd(builder.load(total), product), total)
        builder.store(builder.load(total), _units(builder, result), align=4)
        return context.get_dummy_value()

    return types.none(inputs, weights, start, out), emit


def unit_by_unit(
    operation: Callable[[Any, Any, Any], Any],
) -> Callable[[Array, Array, Array], None]:
    """An instruction that writes `operation(builder, a, b)` of two layers into a third."""

    def declare(_typing: Any, a: Any, b: Any, out: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            *given, result = (
                _units(builder, x) for x in _arrays(context, builder, signature, args)
            )
            builder.store(operation(builder, *(builder.load(x, align=4) for x in given)), result, 4)
            return context.get_dummy_value()

        return types.none(a, b, out), emit

    instruction: Callable[[Array, Array, Array], None] = _intrinsic(declare)
    return instruction


def _sum_of(_typing: Any, layer: Any) -> Any:
    """Adds half to half until one number is left: the same order on every processor."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (array,) = _arrays(context, builder, signature, args)
        lanes, width = builder.load(_units(builder, array), align=4), UNITS
        while width := width // 2:
            masks = (ir.VectorType(_LANE, width)([*range(at, at + width)]) for at in (0, width))
            lanes = builder.fadd(*[builder.shuffle_vector(lanes, lanes, mask) for mask in masks])
        return builder.extract_element(lanes, _LANE(0))

    return types.float32(layer), emit


count: Callable[[int], int] = _intrinsic(_count)
lowest: Callable[[int], int] = _intrinsic(_lowest)
dense: Callable[[Array, Array, Array, Array], None] = _intrinsic(_dense)
sum_of: Callable[[Array], float] = _intrinsic(_sum_of)
add = unit_by_unit(lambda builder, a, b: builder.fadd(a, b))
multiply = unit_by_unit(lambda builder, a, b: builder.fmul(a, b))
larger = unit_by_unit(lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))

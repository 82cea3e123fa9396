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


def _dense(_typing: Any, inputs: Any, weights: Any, start: Any, out: Any) -> Any:
    """out = start + inputs @ weights, with all the units in vector registers.

    Multiplying and adding are not fused, so that every processor rounds alike.
    """

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        x, w, first, result = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args, args, strict=True)
        )
        vector = ir.VectorType(ir.FloatType(), UNITS)
        lane_zero = ir.Constant(ir.IntType(32), 0)
        every_lane = ir.Constant(ir.VectorType(ir.IntType(32), UNITS), None)

        def row(array: Any, index: Any) -> Any:
            return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [index])

        total = _cgutils.alloca_once_value(builder, builder.load(row(first, lane_zero), align=4))
        with _cgutils.for_range(builder, x.nitems) as loop:
            value = builder.load(builder.gep(x.data, [loop.index]))
            spread = builder.insert_element(ir.Constant(vector, None), value, lane_zero)
            spread = builder.shuffle_vector(spread, spread, every_lane)
            weight = builder.load(row(w, loop.index), align=4)
            product = builder.fmul(spread, weight)
            builder.store(builder.fadd(builder.load(total), product), total)
        builder.store(builder.load(total), row(result, lane_zero), align=4)
        return context.get_dummy_value()

    return types.none(inputs, weights, start, out), emit


count: Callable[[int], int] = _intrinsic(_count)
lowest: Callable[[int], int] = _intrinsic(_lowest)
dense: Callable[[Array, Array, Array, Array], None] = _intrinsic(_dense)

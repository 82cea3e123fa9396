"""The game on bit masks, compiled with numba. Only `layout` can be imported without it."""

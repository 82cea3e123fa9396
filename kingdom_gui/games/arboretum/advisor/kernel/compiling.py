"""The three kinds of compiled function."""

from pathlib import Path
from typing import Any, cast

import numba

from kingdom_gui.core.thinking.kernels import F, cached_jit

_njit: Any = numba.njit  # its stubs leave out the options used here
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """For one that only the kernel calls and that makes no array, so needs no reference counts."""
    return cast(F, _njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))


def allocating(function: F) -> F:
    """For one that only the kernel calls and that makes arrays."""
    return cast(F, _njit(no_cpython_wrapper=True, _nrt=True, **_OPTIONS)(function))


def entry(function: F) -> F:
    """For one that Python calls."""
    return cached_jit(function, Path(__file__).parent, _nrt=True, **_OPTIONS)

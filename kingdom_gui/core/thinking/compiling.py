"""The kinds of function that numba compiles. Importing this loads numba."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import types

from kingdom_gui.core.thinking.kernels import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# Its type stubs leave out what is used here.
_numba: Any = numba
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Only the kernel calls it, and it makes no array, so it needs no reference counts (_nrt)."""
    return _inner(function, allocates=False)


def allocating(function: F) -> F:
    """Only the kernel calls it, and it makes arrays."""
    return _inner(function, allocates=True)


def entry(function: F) -> F:
    """Python calls it. It is cached on disk, and runs beside other threads."""
    return _entry(function, allocates=False)


def allocating_entry(function: F) -> F:
    return _entry(function, allocates=True)


def uncached_entry(function: F) -> F:
    """For training, whose sources the cache does not watch."""
    return cast(F, _numba.njit(_nrt=False, **_OPTIONS)(function))


def _inner(function: F, *, allocates: bool) -> F:
    compiled = _numba.njit(no_cpython_wrapper=True, _nrt=allocates, **_OPTIONS)(function)
    specialise = compiled.get_call_template
    # Left alone, numba compiles a function again for each constant and each width of integer.
    compiled.get_call_template = lambda kinds, named: specialise(tuple(map(_widened, kinds)), named)
    return cast(F, compiled)


def _widened(kind: Any) -> Any:
    if isinstance(kind, types.Integer):
        return types.int64
    return types.boolean if isinstance(kind, types.Boolean) else kind


def _entry(function: F, *, allocates: bool) -> F:
    usual = _numba.config.CACHE_DIR
    folder = cache_folder(Path(function.__globals__["__file__"]).parent)
    _numba.config.CACHE_DIR = str(folder or usual)
    try:
        jit = _numba.njit(cache=folder is not None, nogil=True, _nrt=allocates, **_OPTIONS)
        return cast(F, jit(function))
    finally:
        _numba.config.CACHE_DIR = usual

"""The kinds of function that numba compiles. Importing this loads numba."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import serialize, types
from numba.core.compiler import CompileResult
from numba.core.runtime.nrt import rtsys

from kingdom_gui.core.thinking.kernels import machine_code

F = TypeVar("F", bound=Callable[..., Any])

# Its type stubs leave out what is used here.
_numba: Any = numba
_result: Any = CompileResult
_runtime: Any = rtsys
_serialize: Any = serialize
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
    compiled = _numba.njit(nogil=True, _nrt=allocates, **_OPTIONS)(function)
    compiled._cache = _Cache(function)
    return cast(F, compiled)


class _Cache:
    """In place of numba's, which is tied to a path and a processor, and trusts a damaged file."""

    def __init__(self, function: Callable[..., Any]) -> None:
        source = Path(function.__globals__["__file__"])
        self._code = machine_code(source.parent)
        self._function = f"{source.stem}.{function.__name__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        code = self._code.read(self._name(signature))
        if code is None:
            return None
        # numba would also load all that it needs for compiling, which takes most of a second.
        _runtime.initialize(context)
        return _result._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses that hold in this process only
            self._code.write(self._name(signature), _serialize.dumps(result._reduce()))

    def _name(self, signature: Any) -> str:
        return f"{self._function}-{hashlib.sha256(str(signature).encode()).hexdigest()[:16]}"

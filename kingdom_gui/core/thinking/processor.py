"""The processor as the compiler sees it. LLVM loads late, because the window never asks."""

import os
import platform
from functools import cache

_IS_X86 = platform.machine().lower() in ("x86_64", "amd64")

#: What a bundle's searches are compiled for: PCs since about 2015, or any processor of its kind.
SHIPPED_FOR = "x86-64-v3" if _IS_X86 else "generic"
_X86_V3 = "avx avx2 bmi bmi2 cx16 f16c fma lzcnt movbe popcnt sahf sse3 sse4.1 sse4.2 ssse3 xsave"


def runs_shipped_code() -> bool:
    return not _IS_X86 or _features().issuperset(_X86_V3.split())


def description() -> str:
    """It differs wherever numba would make other code. Its variables can name another target."""
    from llvmlite.binding import get_host_cpu_name, get_process_triple

    chosen = sorted(each for each in os.environ.items() if each[0].startswith("NUMBA_"))
    return f"{get_process_triple()} {get_host_cpu_name()} {sorted(_features())} {chosen}"


@cache
def _features() -> frozenset[str]:
    from llvmlite.binding import get_host_cpu_features

    try:
        return frozenset(name for name, is_there in get_host_cpu_features().items() if is_there)
    except RuntimeError:  # LLVM cannot tell on some Arm systems
        return frozenset()

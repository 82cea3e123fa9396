"""Cuts down ICU's data, which Qt brings along on Linux, to what Qt asks of it here.

The library holds one archive: a header, a count, each file's offsets of name and contents, and
then the names and the contents. Offsets start from the count.
"""

import re
import struct
import tempfile
from itertools import pairwise
from pathlib import Path

from checkout import run

# Qt has its own formats and names for every locale, and we read no legacy encoding. It does sort
# by ICU's rules, in coll/.
_UNUSED = re.compile(rb"\w+/((?!coll/).*/.*|.*\.cnv|(?!res_)[a-z]{2,3}(_\w+)?\.res)")
_FORMAT, _FORMAT_AT = b"CmnD", 12
_ALIGNMENT = 16


def trim(library: Path) -> None:
    """Rewrites a libicudata.so.VERSION."""
    header, files = _unpacked(library.read_bytes())
    kept = {name: contents for name, contents in files.items() if not _UNUSED.fullmatch(name)}
    symbol = f"icudt{library.suffix[1:]}_dat"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "archive").write_bytes(header + _packed(kept))
        (folder / "data.s").write_text(
            f".section .rodata\n.balign {_ALIGNMENT}\n.globl {symbol}\n.type {symbol}, %object\n"
            f'{symbol}: .incbin "archive"\n.size {symbol}, . - {symbol}\n'
        )
        run("as", "--noexecstack", "data.s", "-o", "data.o", cwd=folder)
        run("ld", "-shared", "-soname", library.name, "data.o", "-o", library, cwd=folder)


def _unpacked(library: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The header and the files, but for the last: its end is not told, and it is unused."""
    archive = library[library.index(_FORMAT) - _FORMAT_AT :]
    (header_size,) = struct.unpack_from("H", archive)
    body = archive[header_size:]
    (count,) = struct.unpack_from("I", body)
    offsets = struct.iter_unpack("II", body[4 : 4 + 8 * count])
    return archive[:header_size], {
        body[name : body.index(0, name)]: body[start:end]
        for (name, start), (_, end) in pairwise(offsets)
    }


def _packed(files: dict[bytes, bytes]) -> bytes:
    names = b"".join(name + b"\0" for name in files)
    table, name_at = struct.pack("I", len(files)), 4 + 8 * len(files)
    names += bytes(-(name_at + len(names)) % _ALIGNMENT)
    contents_at = name_at + len(names)
    for name, contents in files.items():
        table += struct.pack("II", name_at, contents_at)
        name_at += len(name) + 1
        contents_at += len(contents)
    return table + names + b"".join(files.values())

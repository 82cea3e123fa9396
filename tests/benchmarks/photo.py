"""Reading a 12-megapixel photo, against only decoding it: one kingdom, and a table of four.

Run `python -m tests.benchmarks.photo [PHOTO]`. A photo that is given is enlarged to 12 megapixels.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

ROUNDS = 7


def make_photos(folder, given):
    import numpy as np

    from tests.games.kingdomino.photo.photos import FOUR, FULL, LARGE, photo, whole_table

    if given:
        pictures = {Path(given).stem: Image.open(given).convert("RGB")}
    else:
        pictures = {
            f"{len(r)}x{len(r)}": photo(r, 15, 25, size=(2000, 1500)) for r in (FULL, LARGE)
        }
        pictures["four 5x5"] = whole_table(FOUR, size=(2000, 1500))
    for name, picture in pictures.items():
        scale = (12e6 / picture.width / picture.height) ** 0.5
        large = np.asarray(picture.resize([round(side * scale) for side in picture.size]))
        # A sensor's grain gives the file, and so its decoding, the weight of a phone's.
        grain = np.random.default_rng(0).integers(-6, 7, (*large.shape[:2], 1), dtype=np.int16)
        path = folder / f"{name}.jpg"
        Image.fromarray((large + grain).clip(0, 255).astype(np.uint8)).save(path, quality=90)


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(path):
    from kingdom_gui.games.kingdomino.photo.scan_report import scan_report

    first = seconds(lambda: scan_report(path))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    pairs = [
        (seconds(lambda: Image.open(path).load()), seconds(lambda: scan_report(path)))
        for _ in range(ROUNDS)
    ]
    decode, scan = map(min, zip(*pairs, strict=True))
    print(
        f"{path.name}, {path.stat().st_size / 1e6:.1f} MB: decoding {decode * 1000:.0f} ms, "
        f"scanning {scan * 1000:.0f} ms ({scan / decode:.1f} times; "
        f"the first {first / decode:.1f} times), peak {megabytes:.0f} MB"
    )


def in_own_process(call):
    """So that each peak of memory is its own, and on one thread, as in the program."""
    code = f"from tests.benchmarks.photo import *; {call}"
    one_thread = {"OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-c", code], env=os.environ | one_thread, check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        in_own_process(f"make_photos(Path({temporary!r}), {''.join(sys.argv[1:2])!r})")
        for made in sorted(Path(temporary).iterdir()):
            in_own_process(f"measure(Path({str(made)!r}))")

"""The `kingdom-gui` program."""

import os
import sys
from pathlib import Path


def main() -> None:
    if getattr(sys, "frozen", False):
        # In a bundle, a worker process starts as this same program.
        from multiprocessing import freeze_support

        freeze_support()
    # We use no pydantic plug-in, and looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Our matrices are small: on a busy machine, NumPy's threads would mostly wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    files = [Path(argument) for argument in sys.argv[1:]]
    if all(file.suffix and os.path.isfile(file) for file in files):  # noqa: PTH113 (never raises)
        _open_window(files)
    else:
        from kingdom_gui.cli.program import run

        run()


def _open_window(files: list[Path]) -> None:
    """With no command and no option to parse, the window need not wait for Click to load."""
    from kingdom_gui.app.start_up import launch
    from kingdom_gui.core.errors import Refusal

    try:
        sys.exit(0 if launch(files) else 1)
    except Refusal as refusal:
        sys.exit(f"Error: {refusal}")
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    main()

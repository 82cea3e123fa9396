"""The `kingdom-gui` program."""

import os
import sys


def main() -> None:
    if getattr(sys, "frozen", False):
        # In a bundle, a worker process starts as this same program.
        from multiprocessing import freeze_support

        freeze_support()
    # We use no pydantic plug-in, and looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from kingdom_gui.cli.program import run

    run()


if __name__ == "__main__":
    main()

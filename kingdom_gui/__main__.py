"""The `kingdom-gui` program."""

import sys


def main() -> None:
    if getattr(sys, "frozen", False):
        # In a bundle, a worker process starts as this same program.
        from multiprocessing import freeze_support

        freeze_support()
    from kingdom_gui.cli.program import run

    run()


if __name__ == "__main__":
    main()

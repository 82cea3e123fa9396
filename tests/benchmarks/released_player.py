"""The expert of an earlier release, taken from git and asked for its moves in another process.

Run as a script, in that release's folder, this file is the other process.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

RELEASE = "0c0b8d3"  # 0.1.0
ROOT = Path(__file__).parents[2]


class ReleasedPlayer:
    def __init__(self):
        folder = ROOT / "build" / f"release-{RELEASE}"
        if not folder.exists():
            archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
            tarfile.open(fileobj=io.BytesIO(archive)).extractall(folder, filter="data")  # noqa: SIM115
        own = {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(folder / "cache")}
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=folder,
            env=os.environ | own,
        )

    def begin(self, keys, players, options, deal):
        self._ask("begin", keys, players, options, deal)

    def follow(self, move):
        self._ask("follow", str(move))

    def choose(self, playouts):
        """The move's text, the score that it expects, and the CPU seconds that it took."""
        return self._ask("choose", playouts)

    def _ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def serve():
    import time

    from kingdom_gui.core.timeline import Timeline
    from kingdom_gui.kingdomino.advisor.advisor import KingdominoAdvisor

    from kingdom_gui import games
    from kingdom_gui.core.thinking.advice import Budget
    from kingdom_gui.core.thinking.simulate import set_up
    from tests.helpers import variant

    game, advisor, timeline = games.game("kingdomino"), KingdominoAdvisor(cores=1), None
    advisor.prepare()
    for line in sys.stdin:
        answer = None
        match json.loads(line):
            case "begin", keys, players, options, deal:
                record = set_up(game, variant(keys), players, options)
                timeline = Timeline.opening(game, game.redeal(record, deal)).with_replies()
            case "follow", move:
                timeline = timeline.then(game.parse(move, timeline.state)).with_replies()
            case "choose", playouts:
                began = time.process_time()
                advice = advisor.advise(timeline.state, "expert", Budget(playouts=playouts))
                answer = str(advice.best), advice.moves[0].expected, time.process_time() - began
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    serve()

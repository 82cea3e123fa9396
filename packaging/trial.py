"""Puts an installed program through every game and command, from outside, as a user would."""

import json
import os
import re
import sys
import time
from pathlib import Path
from typing import Any

from checkout import ROOT, Failure, run, say
from virtual_screen import virtual_screen, wait_for

_KINGDOM = ["G0 L0 F0 F0 F0", "G0 F0 F0 F1 G0", "G0 S1 C F0 G0", "G0 S2 L0 G2 G1", "F0 L1 L0 G1 W0"]
_KINGDOM_SCORE = 36
_RISK = """\
game: risk-europe
ruleset: risk-europe-solo
position: {coins: {blue: 7}, armies: {Rome: {blue: {footmen: 4}}, Saxony: {red: {footmen: 2}}}}
"""
_SCORED = """\
game: kingdomino
ruleset: classic
track: score
seats: [Ann, Bob]
moves: [kingdom 1 C W1 F0, kingdom 2 C W0 W0]
"""
_WITH_HINTS = {"crown-of-thorns": "kingdomino", "arboretum-solo": "arboretum"}
_FOR_TWO = ("classic", "classic-second-edition", "mighty-duel")
_COMPILING_SECONDS = 900


class Trial:
    def __init__(self, program: Path, folder: Path, *, is_compiled: bool = False) -> None:
        """A program that `is_compiled` must compile nothing more."""
        self._program, self._is_compiled = program, is_compiled
        self._folder = folder
        self._home = folder / "home"
        self._home.mkdir(parents=True)
        self._commands_run: set[str] = set()
        kept = ("SYSTEMROOT", "TEMP", "USERNAME", "OPENBLAS_CORETYPE")
        self._env = {name: os.environ[name] for name in kept if name in os.environ} | {
            "PATH": str(folder / "nothing"),
            "LANG": "C.UTF-8",
            "HOME": str(self._home),
            "USERPROFILE": str(self._home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self._home),
            "KINGDOM_GUI_HOME": str(self._home),
        }

    def run(self) -> None:
        """Raises a Failure."""
        # The window comes last, because its hints are simpler until the advisor is compiled.
        commands = (self._games, self._history, self._texts, self._photo, self._advisors)
        solo = (self._solo_play, self._challenge)
        for step in (*commands, *solo, self._languages, self._real_window):
            started = time.monotonic()
            step()
            say(f"  {step.__doc__} ({time.monotonic() - started:.0f} s)")
        if self._is_compiled:
            _expect(self._compiled(), {}, "what had to be compiled")
        listed = re.findall(r"^  (\w+) ", self._run("--help").partition("Commands:")[2], re.M)
        _expect(set(listed) - self._commands_run, set(), "the commands that were not tried")

    def _games(self) -> None:
        """Every ruleset is checked, replayed and shown in the window"""
        shipped = sorted((ROOT / "rulesets").glob("*.yaml"))
        rulesets = self._json("rules", "list")
        _expect({each["id"] for each in rulesets}, {file.stem for file in shipped}, "the rulesets")
        self._run("rules", "check", self._write("mine.yaml", "id: mine\nextends: classic"))
        self._screenshot()
        for each in rulesets:
            record = self._new_game(each["game"], each["id"])
            _expect(self._json("replay", record)[0]["over"], False, f"'over' in {record}")
            self._screenshot(record)

    def _history(self) -> None:
        """A finished game is listed in the history"""
        (self._home / "history").mkdir(exist_ok=True)
        self._write("home/history/scored.yaml", _SCORED)
        players = self._json("history", "--players")
        _expect({each["name"]: each["wins"] for each in players}, {"Ann": 1, "Bob": 0}, "the wins")

    def _texts(self) -> None:
        """Kingdoms, arboretums, Dorothy's line and an automaton's orders are judged"""
        kingdom = self._write("kingdom.txt", "\n".join(_KINGDOM))
        _expect(self._json("score", kingdom)[0]["score"], _KINGDOM_SCORE, "the kingdom's score")
        self._screenshot(kingdom)
        trees = self._write("trees.txt", "oak2 maple3 oak4")
        _expect(self._json("score", trees, "--ruleset", "arboretum-solo")[0]["score"], 3, "a path")
        _expect(len(self._json("dorothy", "1", "20", "48")[0]["line"]), 3, "Dorothy's rows")
        orders = self._json("orders", self._write("risk.yaml", _RISK), "--camp=blue", "--card=tax")
        _expect(orders[0]["position"]["coins"]["blue"], 0, "the coins left after recruiting")

    def _photo(self) -> None:
        """A kingdom is drawn, and read back as a photo"""
        self._run("render", self._write("drawn.txt", "\n".join(_KINGDOM)), "-o", "photo.png")
        rows = self._json("scan", "photo.png")[0]["rows"]
        _expect([" ".join(row.split()) for row in rows], _KINGDOM, "the photo's rows")
        self._screenshot("photo.png")

    def _solo_play(self) -> None:
        """A daily deal gets its medals, and a puzzle its solution"""
        medals = self._json("daily", "--date=2027-01-04")[0]["medals"]
        _expect(medals["bronze"] < medals["silver"] < medals["gold"], True, "medals that rise")
        puzzle = self._json("puzzle", "1", "-o", "puzzle.yaml")[0]
        legal = self._json("replay", "puzzle.yaml")[0]["legal_moves"]
        _expect(puzzle["solution"][0] in legal, True, "a puzzle's first move legal")

    def _challenge(self) -> None:
        """A challenge is opened and hinted, and its solution earns three stars"""
        challenge = self._json("challenges", "--records=challenges")[0]
        self._screenshot(challenge["start"])
        self._expect_hint(challenge["start"])
        stars = self._json("replay", challenge["solution"])[0]["stars"]
        _expect(stars, 3, "the stars of a solution")

    def _languages(self) -> None:
        """The window looks different in each language"""
        record = self._write("scored.yaml", _SCORED)
        others = [file.stem for file in ROOT.glob("assets/translations/*.mo")]
        pictures = {self._screenshot(record, language=each) for each in ("en", "en", *others)}
        _expect(len(pictures), 1 + len(others), "the different pictures, with English taken twice")

    def _real_window(self) -> None:
        """On Linux, a move is played and a worker process gives a hint, in a window under Xvfb"""
        if sys.platform != "linux":
            return
        home = self._folder / "real window"
        command = [str(self._program), self._new_game("kingdomino", "crown-of-thorns")]
        env = self._env | {"KINGDOM_GUI_HOME": str(home)}

        def is_saved(pattern: str) -> bool:
            _expect_no_log(home)
            return any(re.search(pattern, f.read_text("utf-8")) for f in home.glob("games/*.yaml"))

        with virtual_screen() as screen, screen.window(command, self._folder, env):
            screen.keys("1", "Return", "Return")
            wait_for(lambda: is_saved(r"- place \d+"), "the move to be saved")
            screen.keys("h")
            wait_for(lambda: is_saved(r"assisted:[^:]*hint"), "the hint", _COMPILING_SECONDS)

    def _advisors(self) -> None:
        """Both advisors compile once at most, and give hints, games and reviews"""
        for count, (ruleset, game) in enumerate(_WITH_HINTS.items(), 1):
            record = self._new_game(game, ruleset)
            self._expect_hint(record)
            compiled = self._compiled()
            caches = {file.parent for file in compiled}
            wanted = 0 if self._is_compiled else count
            _expect(len(caches), wanted, "the advisors whose compiled code is cached")
            self._run("hint", record, "--playouts=20")
            _expect(self._compiled(), compiled, "the compiled code after a second hint")
            deal = (f"--ruleset={ruleset}", "--players=greedy", "--deals=1", f"--records={ruleset}")
            _expect(self._json("simulate", *deal)[0]["games"], 1, "the games simulated")
            review = self._json("review", f"{ruleset}/{ruleset}-1.yaml", "--playouts=4")[0]
            _expect(review["par"] > 0, True, "a par above nothing")

    def _expect_hint(self, record: str) -> None:
        best = self._json("hint", record, "--playouts=20")[0]["best"]
        _expect(best in self._json("replay", record)[0]["legal_moves"], True, f"'{best}' legal")

    def _compiled(self) -> dict[Path, int]:
        return {file: file.stat().st_mtime_ns for file in self._home.rglob("advisor/*/*-*")}

    def _new_game(self, game: str, ruleset: str) -> str:
        seats = "seats: [Red, Blue]" if ruleset in _FOR_TWO else ""
        text = f"game: {game}\nruleset: {ruleset}\ndeal_number: 1\n{seats}"
        return self._write(f"{ruleset}.yaml", text)

    def _screenshot(self, *files: str, language: str = "en") -> bytes:
        picture = self._folder / "window.png"
        picture.unlink(missing_ok=True)
        self._run("open", *files, "--screenshot", picture.name, KINGDOM_GUI_LANGUAGE=language)
        _expect(picture.stat().st_size > 30_000, True, f"a picture that is not blank, of {files}")
        return picture.read_bytes()

    def _write(self, name: str, text: str) -> str:
        (self._folder / name).write_text(text, encoding="utf-8")
        return name

    def _json(self, *arguments: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self._run(*arguments, "--json").splitlines()]

    def _run(self, *arguments: str, **env: str) -> str:
        self._commands_run.add(arguments[0])
        printed = run(self._program, *arguments, cwd=self._folder, env=self._env | env)
        _expect_no_log(self._home)
        return printed


def _expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise Failure(f"{what}: expected {wanted}, found {found}")


def _expect_no_log(home: Path) -> None:
    """The window survives an unexpected error, so only its log tells of one."""
    if (log := home / "errors.log").exists():
        raise Failure(f"the program logged an error:\n{log.read_text('utf-8')}")

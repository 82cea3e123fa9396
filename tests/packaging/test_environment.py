"""When the launcher reuses, tops up or remakes its environment. venv and pip are stood in for."""

import shutil
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import environment
from checkout import ROOT, Failure
from environment import CONSTRAINTS, Environment


class Machine:
    def __init__(self, folder):
        self.environment = Environment(folder)
        self.package = folder / "lib/python3/site-packages/click"
        self.done = []
        self.pip_errors = []

    def run(self, *command):
        if "venv" in command:
            self.done.append("venv")
            self.environment.python.parent.mkdir()
            self.environment.python.touch()
        elif self.pip_errors:
            raise self.pip_errors.pop()
        else:
            self.done.append(command[-1] if CONSTRAINTS in command else f"unpinned {command[-1]}")
            self.package.mkdir(parents=True, exist_ok=True)
        return True

    def launch(self, *extras):
        self.done = []
        self.environment.prepare(*extras)
        return self.done


@pytest.fixture
def machine(tmp_path, monkeypatch, write):
    made = Machine(tmp_path / "my games")
    monkeypatch.setattr(environment, "run", made.run)
    monkeypatch.setattr(environment, "succeeds", made.run)
    monkeypatch.setattr(environment, "_RECIPE", [write("recipe", "first")])
    return made


def test_it_is_made_once_and_extras_add_up(machine):
    assert machine.launch() == ["venv", "."]
    assert machine.launch() == []
    assert machine.launch("test") == [".[test]"]
    assert machine.launch("lint") == [".[lint,test]"]
    assert machine.launch("test") == machine.launch() == []


def test_a_new_recipe_is_installed_in_place(machine, write):
    machine.launch("test")
    write("recipe", "second")
    assert machine.launch() == [".[test]"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda machine: machine.package.rmdir(),
        lambda machine: machine.environment.python.unlink(),
        lambda machine: (machine.environment.folder / "kingdom-gui.json").write_text('{"pla'),
        lambda machine: (machine.environment.folder / "kingdom-gui.json").unlink(),
    ],
)
def test_a_damaged_one_is_made_again(machine, damage):
    machine.launch()
    damage(machine)
    assert machine.launch() == ["venv", "."]


def test_a_moved_one_is_made_again(machine, tmp_path):
    machine.launch()
    machine.environment = Environment(Path(shutil.move(machine.environment.folder, tmp_path / "b")))
    assert machine.launch() == ["venv", "."]


def test_an_interrupted_install_is_not_trusted(machine):
    machine.launch()
    machine.pip_errors = [KeyboardInterrupt()]
    with pytest.raises(KeyboardInterrupt):
        machine.launch("test")
    assert machine.launch() == ["venv", "."]


def test_without_a_network_the_game_that_worked_still_does(machine):
    machine.launch()
    machine.pip_errors = [Failure("No matching distribution found for pytest")]
    with pytest.raises(Failure, match="needs a network"):
        machine.launch("test")
    assert machine.launch() == []


def test_pins_that_do_not_fit_the_system_are_let_go(machine):
    machine.pip_errors = [Failure("ERROR: ResolutionImpossible")]
    assert machine.launch() == ["venv", "unpinned ."]


def test_every_dependency_is_pinned_within_its_bounds():
    lines = [line for line in CONSTRAINTS.read_text().splitlines() if line and line[0] != "#"]
    pins = {canonicalize_name(pin.name): pin for pin in map(Requirement, lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    for wanted in (Requirement(each) for group in groups for each in group):
        (exact,) = pins[canonicalize_name(wanted.name)].specifier
        assert exact.operator == "=="
        assert exact.version in wanted.specifier

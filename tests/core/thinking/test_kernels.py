"""Machine code is compiled once, wherever it is kept and whatever befalls it there."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from checkout import ROOT
from kingdom_gui.core.thinking import processor
from kingdom_gui.core.thinking.kernels import SHIPPED, CompiledAdvisor, MachineCode, machine_code

DAY = 24 * 3600
KERNEL = """
from kingdom_gui.core.thinking.compiling import entry

@entry
def double(number):
    return 2 * number
"""
ASK = """
from pathlib import Path
from kingdom_gui.core.thinking.kernels import CompiledAdvisor
from kernel.sums import double

class Doubler(CompiledAdvisor):
    kernel = Path("kernel").resolve()

    def load_kernel(self):
        assert (double(21), double(0.25)) == (42, 0.5)

was_ready = Doubler().is_ready()
Doubler().prepare()
print(was_ready, sum(double._cache_misses.values()))
"""
DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "a bit flipped": lambda file: file.write_bytes(flipped(file.read_bytes())),
    "deleted": lambda file: file.unlink(),
}


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KINGDOM_GUI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def sources(write):
    return write("installed/kernel/sums.py", KERNEL).parent


class Pretender(CompiledAdvisor):
    """Uses the store as numba would, and counts what it had to compile."""

    def __init__(self, sources):
        self.kernel, self.compiled = sources, 0

    def load_kernel(self):
        code = machine_code(self.kernel)
        for name in ("first", "second"):
            if code.read(name) != name.encode():
                self.compiled += 1
                code.write(name, name.encode())


def prepared(sources):
    """Whether it said that it was ready, and how many functions it then compiled."""
    advisor = Pretender(sources)
    was_ready = advisor.is_ready()
    advisor.prepare()
    return was_ready, advisor.compiled


def start(sources):
    """The same with numba, in a new process."""
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", ASK]
    return subprocess.Popen(command, cwd=sources.parent, env=env, stdout=subprocess.PIPE, text=True)


def answer(process):
    was_ready, compiled = process.communicate()[0].split()
    return was_ready == "True", int(compiled)


def ship(sources, cache):
    """Gives the sources of a bundle that was unpacked elsewhere, on a computer with no cache."""
    machine_code(sources).folder.rename(sources / SHIPPED)
    shutil.rmtree(cache)
    return sources.parent.rename(cache.with_name("unpacked")) / sources.name


def test_of_two_processes_one_compiles_and_what_is_damaged_is_compiled_again(sources):
    both = [start(sources), start(sources)]
    assert sum(compiled for _, compiled in map(answer, both)) == 2
    DAMAGE["cut short"](next(machine_code(sources).folder.glob("sums.double-*")))
    assert answer(start(sources)) == (False, 1)
    assert answer(start(sources)) == (True, 0)


@pytest.mark.skipif(not processor.runs_shipped_code(), reason="this processor is too old")
def test_shipped_code_runs_wherever_it_is_unpacked_and_writes_nothing(sources, cache, monkeypatch):
    with monkeypatch.context() as building:
        building.setenv("NUMBA_CPU_NAME", processor.SHIPPED_FOR)
        building.setenv("NUMBA_CPU_FEATURES", "")
        assert answer(start(sources)) == (False, 2)
        unpacked = ship(sources, cache)
    assert answer(start(unpacked)) == (True, 0)
    assert not cache.exists()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(("name", "compiled"), [("first", 1), ("contents", 0)])
@pytest.mark.parametrize("is_shipped", [False, True])
def test_damage_is_noticed_and_mended(
    sources, cache, monkeypatch, damage, name, compiled, is_shipped
):
    monkeypatch.setattr(processor, "runs_shipped_code", lambda: True)
    assert prepared(sources) == (False, 2)
    sources = ship(sources, cache) if is_shipped else sources
    assert prepared(sources) == (True, 0)
    DAMAGE[damage]((sources / SHIPPED if is_shipped else machine_code(sources).folder) / name)
    assert prepared(sources) == (False, compiled)
    assert prepared(sources) == (True, 0)


def test_a_processor_without_avx2_compiles_its_own(sources, cache, monkeypatch):
    prepared(sources)
    unpacked, older = ship(sources, cache), processor._features() - {"avx2"}
    monkeypatch.setattr(processor, "_IS_X86", True)
    monkeypatch.setattr(processor, "_features", lambda: older)
    assert [prepared(unpacked), prepared(unpacked)] == [(False, 2), (True, 0)]


def test_code_is_for_one_source_target_processor_and_executable(sources, write, monkeypatch):
    changes = (
        lambda: write("installed/kernel/more.py", "LIMIT = 2"),
        lambda: monkeypatch.setenv("NUMBA_CPU_NAME", "another"),
        lambda: monkeypatch.setattr(processor, "_features", lambda: frozenset({"another"})),
        lambda: monkeypatch.setattr(sys, "frozen", True, raising=False),
        lambda: monkeypatch.setattr(sys, "executable", str(write("program", "another"))),
    )
    folders = {MachineCode(sources).folder, MachineCode(sources).folder}
    for change in changes:
        change()
        folders.add(MachineCode(sources).folder)
    assert len(folders) == 1 + len(changes)


def test_with_nowhere_to_keep_it_the_search_is_compiled_only_when_needed(sources, cache):
    cache.write_text("a file where the folder should be")
    advisor = Pretender(sources)
    advisor.compile_ahead()
    assert advisor.compiled == 0
    assert [prepared(sources), prepared(sources)] == [(False, 2), (False, 2)]


def test_code_that_has_long_been_unused_is_deleted(sources, cache, write):
    Pretender(sources).compile_ahead()
    ours = machine_code(sources).folder
    for name, days in (("old", 90), ("another release's", 10), (ours.name, 90)):
        folder = write(f"cache/advisor/{name}/compiled", "").parent
        for file in folder.iterdir():
            os.utime(file, (time.time() - days * DAY,) * 2)
        os.utime(folder, (time.time() - 90 * DAY,) * 2)
    Pretender(sources).compile_ahead()
    assert {each.name for each in ours.parent.iterdir()} == {"another release's", ours.name}
    assert prepared(sources) == (True, 0)

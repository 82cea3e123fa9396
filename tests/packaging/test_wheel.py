"""The wheel, unpacked as pip would, away from the checkout."""

import json
import os
import sys
import zipfile

from checkout import ROOT, run


def test_the_wheel_carries_its_data_and_runs_outside_the_checkout(tmp_path, write):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path)
    (wheel,) = tmp_path.glob("kingdom_gui-*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
        carried = set(archive.namelist())

    data = [
        f"kingdom_gui/{file.relative_to(ROOT).as_posix()}"
        for folder in ("assets", "rulesets")
        for file in (ROOT / folder).rglob("*.*")
        if not file.name.startswith(".")
    ]
    assert len(data) > 100
    assert set(data) <= carried
    assert all(name.startswith("kingdom_gui") for name in carried)

    def python(*arguments):
        env = {**os.environ, "PYTHONPATH": str(site)}
        return run(sys.executable, *arguments, cwd=tmp_path, env=env).strip()

    where = "from kingdom_gui.core.system.paths import shipped; print(shipped('rulesets'))"
    assert python("-c", where) == str((site / "kingdom_gui" / "rulesets").resolve())
    kingdom = write("kingdom.txt", "C F1 F0\n. F1 F0\n")
    assert json.loads(python("-m", "kingdom_gui", "score", "--json", kingdom))["score"] == 8
    python("-m", "kingdom_gui", "--screenshot", "start.png")
    assert (tmp_path / "start.png").stat().st_size > 50_000

"""Every page is named, fits a small window, is worked by keys and can be translated."""

import os
import subprocess
import sys

import pytest

import messages
from checkout import PACKAGING, ROOT


def test_every_message_is_literal_and_whole():
    assert messages.faults() == []


@pytest.mark.long
def test_an_inspection_of_every_page_and_rule_finds_no_fault():
    command = [sys.executable, "-X", "utf8", "-m", "tests.app.inspection"]
    env = {**os.environ, "PYTHONPATH": str(PACKAGING)}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == []

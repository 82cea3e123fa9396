"""Everything that a player reads can be translated."""

import os
import subprocess
import sys

import messages
from checkout import PACKAGING, ROOT


def test_every_message_is_literal_and_whole():
    assert messages.faults() == []


def test_no_page_and_no_rule_shows_english_in_a_made_up_language():
    command = [sys.executable, "-X", "utf8", "-m", "tests.app.english_left"]
    env = {**os.environ, "PYTHONPATH": str(PACKAGING)}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == []

"""What a built bundle is held to."""

import os

import pytest

import bundle
from checkout import Failure

TRANSLATIONS = ["de.mo", "fr.mo", "qtbase_de.qm", "qtbase_fr.qm"]


@pytest.fixture
def folder(write, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "ROOT", tmp_path)
    for name in TRANSLATIONS:
        write(f"bundle/inside/{name}", b"")
    for name in TRANSLATIONS[:2]:
        write(f"assets/translations/{name}", b"")
    return tmp_path / "bundle"


def test_it_may_take_330_megabytes_and_no_more(folder):
    os.truncate(folder / "inside" / "de.mo", 330_000_000)
    bundle.check_contents(folder)
    os.truncate(folder / "inside" / "fr.mo", 100_000)
    with pytest.raises(Failure, match=r"330\.1 MB, over the limit of 330 MB"):
        bundle.check_contents(folder)


@pytest.mark.parametrize("name", TRANSLATIONS)
def test_it_must_have_our_words_and_qts_in_each_language(folder, name):
    (folder / "inside" / name).unlink()
    with pytest.raises(Failure, match=f"lacks the translation {name}"):
        bundle.check_contents(folder)

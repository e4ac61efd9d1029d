import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from tablewright._native import finder


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A package of one compiled module, and a build that matches it."""
    source = tmp_path / "tablewright" / "engine" / "rng.py"
    source.parent.mkdir(parents=True)
    source.write_text("SIDES = 6")
    monkeypatch.setattr(finder, "PACKAGE", source.parent.parent)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path[finder.is_active() :])
    monkeypatch.setenv("TABLEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("TABLEWRIGHT_PURE", raising=False)
    built = finder.build_folder() / "tablewright" / "engine" / f"rng{EXTENSION_SUFFIXES[0]}"
    built.parent.mkdir(parents=True)
    built.touch()
    return source


def test_a_matching_build_stands_in_for_its_modules_only(source):
    finder.install()
    assert (
        sys.meta_path[0]
        .find_spec("tablewright.engine.rng", None)
        .origin.startswith(str(finder.build_folder()))
    )
    assert sys.meta_path[0].find_spec("tablewright.web.app", None) is None


def test_any_edit_to_the_source_turns_the_build_off(source):
    source.write_text("SIDES = 8")
    finder.install()
    assert not finder.is_active()


def test_the_pure_switch_turns_the_build_off(source, monkeypatch):
    monkeypatch.setenv("TABLEWRIGHT_PURE", "1")
    finder.install()
    assert not finder.is_active()

import sys

import pytest

from tablewright._native import build

GCC = "cc (Debian 12.2.0) 12.2.0 Copyright (C) 2022 Free Software Foundation, Inc."


@pytest.mark.parametrize(("says", "is_gcc"), [(GCC, True), ("clang version 14.0.6", False)])
def test_only_gcc_is_given_its_own_flags(monkeypatch, says, is_gcc):
    monkeypatch.setenv("CC", f"{sys.executable} -c \"print('{says}')\"")
    assert build._compiler_is_gcc() == (is_gcc and sys.platform == "linux")


def test_a_missing_compiler_is_left_for_the_build_to_report(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", str(tmp_path / "none"))
    assert not build._compiler_is_gcc()

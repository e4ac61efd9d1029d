"""Compiling the engine, the rules and the bots with mypyc."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tablewright._native.finder import PACKAGE, build_folder, sources
from tablewright.engine.errors import TablewrightError

_BUILDS_KEPT = 3
_SETUP = """\
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({files!r}, opt_level="1", debug_level="0", group_name="tablewright")
for module in modules:
    module.extra_compile_args = module.extra_compile_args + {flags!r}
setup(name="tablewright-compiled", packages=[], ext_modules=modules)
"""
# Most of what -O2 would gain, which takes twice as long to compile. Clang refuses some of them.
_GCC_FLAGS = [
    "-fno-plt",
    "-foptimize-sibling-calls",
    "-finline-functions",
    "-finline-small-functions",
    "-fpartial-inlining",
    "-fipa-ra",
    "-fipa-sra",
    "-fipa-cp",
    "-fcaller-saves",
    "-fpeephole2",
    "-fexpensive-optimizations",
    "--param=max-inline-insns-auto=30",
]


def build() -> Path:
    """Build into the user's cache. The build appears there whole, or not at all."""
    if find_spec("mypyc") is None or find_spec("setuptools") is None:
        raise TablewrightError("Compiling needs mypyc: install Tablewright with its 'fast' extra.")
    target = build_folder()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
            built = _compile(Path(scratch))
            if not target.exists():
                built.rename(target)
    except OSError as error:
        raise TablewrightError(f"Can't write to {target.parent}: {error.strerror}.") from error
    _drop_old_builds(target.parent)
    return target


def _compile(scratch: Path) -> Path:
    shutil.copytree(PACKAGE, scratch / "tablewright", ignore=shutil.ignore_patterns("__pycache__"))
    (scratch / "tablewright" / "__init__.py").write_text("")  # keeps mypy from reading the rest
    files = [path.relative_to(PACKAGE.parent).as_posix() for path in sources()]
    flags = _GCC_FLAGS if _compiler_is_gcc() else []
    (scratch / "setup.py").write_text(_SETUP.format(files=files, flags=flags))
    run = subprocess.run(
        [sys.executable, "setup.py", "build_ext", "--build-lib", "built", "--parallel", "2"],
        cwd=scratch,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if run.returncode:
        last_lines = "\n".join(run.stdout.splitlines()[-15:])
        raise TablewrightError(
            f"Compiling failed. It needs a C compiler and Python's headers.\n{last_lines}"
        )
    return scratch / "built"


def _compiler_is_gcc() -> bool:
    """It is asked, since `cc` may be anything."""
    if sys.platform != "linux":
        return False
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    try:
        said = subprocess.run([*shlex.split(compiler), "--version"], capture_output=True).stdout
    except (OSError, ValueError):
        return False  # the build itself will say what is wrong
    return b"Free Software Foundation" in said


def _drop_old_builds(folder: Path) -> None:
    builds = [path for path in folder.iterdir() if not path.name.startswith(".")]
    for stale in sorted(builds, key=lambda path: path.stat().st_mtime)[:-_BUILDS_KEPT]:
        shutil.rmtree(stale, ignore_errors=True)

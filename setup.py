"""Puts each game's rules page in the wheel, for the table to show. pyproject.toml has the rest."""

from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithRules(build_py):
    def run(self):
        super().run()
        if not self.editable_mode:
            for page in Path("docs/rules").glob("*.md"):
                game = Path(self.build_lib, "tablewright", "games", page.stem)
                self.copy_file(str(page), str(game / "rules.md"))


setup(cmdclass={"build_py": BuildWithRules})

"""A digital tabletop that referees card-combat games.

The names in `__all__` are the whole Python interface. Every submodule but `plugin` is private.
"""

from typing import TYPE_CHECKING

from tablewright._native import finder as _finder

if TYPE_CHECKING:
    from tablewright._api import Game, IllegalChoice, TablewrightError, loads, new_game

__all__ = ["Game", "IllegalChoice", "TablewrightError", "loads", "new_game"]

_finder.install()


def __getattr__(name: str) -> object:
    """Loads the interface on first use, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'tablewright' has no attribute {name!r}")
    from tablewright import _api

    return getattr(_api, name)


def __dir__() -> list[str]:
    return __all__

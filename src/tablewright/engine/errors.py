"""Errors whose message is fit to show to a player."""

from mypy_extensions import mypyc_attr


@mypyc_attr(native_class=False)
class TablewrightError(Exception):
    """Something was refused. The message names the cause, and nothing has changed."""


@mypyc_attr(native_class=False)
class IllegalChoice(TablewrightError):
    """The choice is not one that this seat may make now."""


@mypyc_attr(native_class=False)
class RunawayRules(TablewrightError):
    """Effects kept setting each other off, past the engine's caps."""

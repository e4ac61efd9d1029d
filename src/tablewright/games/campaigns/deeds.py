"""What can be done between fights: plain functions, whose arguments are checked by their types."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tablewright.engine.events import Json
from tablewright.games.campaigns.state import Camp, Refusal
from tablewright.packs.problems import faults

Doer = Literal["player", "leader", "master"]
"""A player's deed takes `member` after the camp. The host and any game master are leaders."""


@dataclass(frozen=True)
class Deed:
    function: Callable[..., None]
    doer: Doer

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in parameters
        }
        return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)

    def checked(self, arguments: Json) -> Json:
        try:
            return dict(self._arguments.model_validate(arguments))
        except ValidationError as error:
            found = faults(error, self._arguments.model_fields)
            raise Refusal("; ".join(f"{name}: {why}" for name, why in found)) from error


def deeds_of(doer: Doer, *functions: Callable[..., None]) -> dict[str, Deed]:
    """By name, with hyphens."""
    return {each.__name__.replace("_", "-"): Deed(each, doer) for each in functions}


def attend(camp: Camp[Any, Any, Any], member: int, is_present: bool) -> None:
    others = [each for each in camp.state.absent if each != member]
    camp.state.absent = others if is_present else [*others, member]

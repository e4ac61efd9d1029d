"""What every game's checkpoint has, and copying plain fields to and from one."""

from collections.abc import Iterable
from copy import copy
from dataclasses import asdict
from functools import cache
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field

from tablewright.engine.events import Json
from tablewright.engine.result import Result
from tablewright.engine.state import State

Count = Annotated[int, Field(ge=0, lt=2**32)]


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


class Saved(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Result(Saved):
    outcome: Literal["win", "loss", "draw"]
    reason: str
    rounds: Count


class Checkpoint(Saved):
    rng: tuple[Count, Count, Count, Count]
    round: Count
    result: _Result | None

    @staticmethod
    def of(state: State) -> Json:
        result = state.result and asdict(state.result)
        return {"rng": state.rng.words(), "round": state.round, "result": result}

    def restore(self, state: State) -> None:
        state.round = self.round
        state.result = None if self.result is None else Result(**dict(self.result))


@cache
def _names(model: type[Saved]) -> tuple[str, ...]:
    return tuple(model.model_fields)


def fields_of(thing: object, model: type[Saved]) -> Json:
    return {name: copy(getattr(thing, name)) for name in _names(model)}


def copy_fields(saved: Saved, thing: object, model: type[Saved]) -> None:
    for name in _names(model):
        setattr(thing, name, getattr(saved, name))


def ids(cards: Iterable[_Identified]) -> list[str]:
    return [card.id for card in cards]

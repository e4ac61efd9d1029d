"""What routes share: the tables, and the shapes of request bodies."""

from typing import Annotated, Any

from fastapi import Depends
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, ConfigDict, StrictInt

from tablewright.tables.service import Tables


def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


TheTables = Annotated[Tables, Depends(_tables)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Body):
    game: str
    scenario: str | None = None
    players: StrictInt = 2
    seed: StrictInt | None = None
    options: dict[str, Any] = {}


class Choice(Body):
    decision: str
    option: str

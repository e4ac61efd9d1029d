"""`tablewright backup`, `restore` and `export`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from tablewright.engine.errors import TablewrightError
from tablewright.packs.problems import quoted
from tablewright.packs.text import slug
from tablewright.store import files as database_files
from tablewright.store.campaigns import Label
from tablewright.store.database import Database
from tablewright.store.tables import Heading, TableStore
from tablewright.tables import files
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.tables.table import Table

_MOST_LISTED = 10


def data_folder(data: Path | None) -> Path:
    return data or user_data_path("tablewright", appauthor=False)


def back_up_games(to: Path | None, data: Path | None) -> None:
    print(f"Backed up to {database_files.back_up(data_folder(data), to)}")


def restore_games(backup: Path, data: Path | None) -> None:
    replaced = database_files.restore(backup, data_folder(data))
    print(f"Restored {backup}." + (f" What it replaced is kept in {replaced}" if replaced else ""))


def export_game(game: str, to: Path | None, data: Path | None) -> None:
    with _opened(data, game) as tables:
        campaigns = Campaigns(tables)
        found = _named(game, [*tables.keeper.headings(), *campaigns.labels()])
        if isinstance(found, Label):
            kind, text = "campaign", campaigns.export(found.id)
        else:
            kind, text = "tablewright", files.export(tables.keeper.get(found.id))
    if to is None or to.is_dir():
        to = (to or Path()) / f"{slug(found.name)}-{found.id[:6]}-{found.revision}.{kind}.json"
    _write_new(to, text)
    print(f"Exported {found.name} to {to}")


def _write_new(path: Path, text: str) -> None:
    try:
        path.touch(exist_ok=False)
        try:
            path.write_text(text, encoding="utf-8")
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise TablewrightError(f"Can't write {path}: {error.strerror}.") from error


def stored_table(game: str, data: Path | None) -> Table:
    with _opened(data, game) as tables:
        return tables.keeper.get(_named(game, tables.keeper.headings()).id)


@contextmanager
def _opened(data: Path | None, sought: str) -> Iterator[Tables]:
    folder = data_folder(data)
    if not (folder / database_files.FILE_NAME).is_file():
        raise TablewrightError(f"There is no game {quoted(sought)}: {folder} holds none.")
    with closing(Database(folder)) as database:
        if database.backup:
            print(f"The games were upgraded, after a backup to {database.backup}", file=sys.stderr)
        yield Tables(Keeper(TableStore(database)))


def _named(game: str, stored: Sequence[Heading | Label]) -> Heading | Label:
    """By its id or, if that is enough, its name."""
    exact = [each for each in stored if game in (each.id, each.name)]
    found = exact or [each for each in stored if slug(game) == slug(each.name) != ""]
    if len(found) == 1:
        return found[0]
    listed = "".join(f"\n  {each.id}  {each.name}" for each in (found or stored)[:_MOST_LISTED])
    trouble = "is more than one game" if found else "is no game"
    raise TablewrightError(f"There {trouble} {quoted(game)}.{listed and ' Use its id:'}{listed}")

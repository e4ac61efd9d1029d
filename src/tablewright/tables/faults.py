"""Recording a crash of the rules: in a file, in the server's log, and on the table."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from tablewright.engine.errors import RunawayRules, TablewrightError
from tablewright.tables import files
from tablewright.tables.errors import RulesCrashed
from tablewright.tables.files import Attempt
from tablewright.tables.keeper import Keeper
from tablewright.tables.table import Fault, Table

FILES_KEPT = 5  # for each table, since a guest can repeat a crash at will


class Guarded:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper

    @contextmanager
    def guarding(
        self, id: str, attempt: Attempt | None = None, seen: Table | None = None
    ) -> Iterator[None]:
        """If the rules crash within, writes a file that reproduces it from the stored table."""
        try:
            yield
        except Exception as error:
            if isinstance(error, TablewrightError) and not isinstance(error, RunawayRules):
                raise
            _report(self.keeper, seen or self.keeper.get(id), error, attempt or Attempt())
            raise RulesCrashed from None


def _report(keeper: Keeper, table: Table, error: Exception, attempt: Attempt) -> None:
    file = ""
    with suppress(Exception):  # a full disk, or a state that can't be saved
        file = str(files.write_fault(keeper.folder, table, error, attempt))
        for old in files.fault_files(keeper.folder, table.id)[:-FILES_KEPT]:
            old.unlink()
    # The error's own words may name a secret, so they go only into the file.
    logging.getLogger(__name__).error(
        "The rules raised %s. %s", type(error).__name__, file and f"This reproduces it: {file}"
    )
    fault = Fault(table.revision, file)

    def mark(now: Table) -> Table:
        return replace(now, fault=fault) if now.revision == table.revision else now

    if table.fault != fault:
        keeper.annotate(table.id, mark)

"""Recording a crash of the rules: in a file, in the server's log, and on the table."""

import logging
from contextlib import suppress
from dataclasses import replace

from tablewright.tables import files
from tablewright.tables.keeper import Keeper
from tablewright.tables.table import Fault, Table

FILES_KEPT = 5  # for each table, since a guest can repeat a crash at will


def report(keeper: Keeper, table: Table, error: Exception, seat: int, choices: list[str]) -> None:
    file = ""
    with suppress(Exception):  # a full disk, or a state that can't be saved
        file = str(files.write_fault(keeper.folder, table, error, seat, choices))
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

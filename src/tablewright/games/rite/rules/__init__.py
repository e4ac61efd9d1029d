"""The rules of the Rite, as plain functions that do no I/O. Private."""

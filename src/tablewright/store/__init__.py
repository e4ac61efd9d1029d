"""The SQLite database. Private."""

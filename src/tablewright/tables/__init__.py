"""Running tables: seats, bots' turns, undo and persistence. Private."""

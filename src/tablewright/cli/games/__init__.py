"""Commands that belong to one game. Each module has `register(app)`."""

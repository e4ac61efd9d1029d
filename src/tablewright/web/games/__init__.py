"""Routes that belong to one game. Each module here has a `router`."""

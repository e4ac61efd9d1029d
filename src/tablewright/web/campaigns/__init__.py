"""A campaign's routes."""

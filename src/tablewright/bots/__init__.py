"""Bots that play any game. Private."""

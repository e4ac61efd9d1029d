"""Rite of the Dragon. Private."""

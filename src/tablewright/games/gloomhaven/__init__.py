"""Gloomhaven, first edition. Private."""

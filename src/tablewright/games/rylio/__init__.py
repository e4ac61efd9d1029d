"""Rylio. Private."""

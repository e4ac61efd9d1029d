"""Measuring games by simulation. Private."""

"""Sheets of cards to print and cut out."""

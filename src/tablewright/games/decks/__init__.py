"""Building decks, for any game that has them."""

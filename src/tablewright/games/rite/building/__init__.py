"""The deck builder, for saved decks and for a campaign's characters."""

"""Everything between the fights, as pure functions over a campaign's own state."""

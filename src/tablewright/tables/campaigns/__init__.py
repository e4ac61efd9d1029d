"""Running campaigns: who belongs, what they do between fights, and the tables of those fights."""

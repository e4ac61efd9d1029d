"""The campaign: a road of quests, and each player's hero, Trades and deck."""

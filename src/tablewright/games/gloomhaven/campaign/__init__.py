"""The campaign: the city, the road, and characters who last."""

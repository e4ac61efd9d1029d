"""A campaign: characters, downtime, Glory, and the Dragon who runs it."""

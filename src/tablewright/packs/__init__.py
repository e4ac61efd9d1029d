"""Reading content from folders and sheets. Private."""

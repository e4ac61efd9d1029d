"""Card text, and the sheets that hold it."""

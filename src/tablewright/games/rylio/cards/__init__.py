"""The language and the columns of Rylio's cards."""

"""The rules of Rylio: pure, and compilable."""

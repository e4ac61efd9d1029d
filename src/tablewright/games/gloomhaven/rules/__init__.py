"""The rules: pure, and compilable."""

"""The optional compiled build. Private."""

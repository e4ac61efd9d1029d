"""The balance lab's pages."""

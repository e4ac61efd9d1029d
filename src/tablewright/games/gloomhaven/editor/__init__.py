"""The map editor: scenarios as they are painted, and monster turns as they are drawn."""

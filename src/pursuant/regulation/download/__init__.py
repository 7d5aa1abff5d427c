"""Acts by name, from their publishers."""

"""The reports that are Word files."""

"""The reports that are spreadsheets."""

"""One SQLite file with runs, the text that was judged, findings and decisions."""

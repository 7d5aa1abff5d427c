"""The memo of `assess`: what is infringed, what is open, and what was left out."""

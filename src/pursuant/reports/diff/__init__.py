"""What changed between two results: `comparing.compare` finds it, and `formats.render` writes it."""

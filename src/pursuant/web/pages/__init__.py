"""The pages. They only read."""

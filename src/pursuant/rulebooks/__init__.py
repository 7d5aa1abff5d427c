"""Rulebooks: the model, loading, checking, and the built-in ones."""

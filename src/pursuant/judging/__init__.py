"""Judges, which give a verdict on each requirement for one subject."""

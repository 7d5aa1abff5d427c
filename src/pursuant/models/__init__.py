"""Encoders, and the heads that are learned on top of them."""

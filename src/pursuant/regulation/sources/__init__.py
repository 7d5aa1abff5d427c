"""The forms in which acts are published, each read into the same lines."""

"""The judge that needs no language model. It screens."""

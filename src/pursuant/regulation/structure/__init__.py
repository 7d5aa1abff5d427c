"""From lines to the tree of provisions."""

"""The requirement graph as a page, and as GraphML."""

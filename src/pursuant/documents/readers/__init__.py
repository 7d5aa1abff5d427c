"""One reader a format. Each module has `read(data: bytes) -> Extraction`."""

"""Report writers, one a format. They work from a `Report` alone."""

"""Many subjects: on this process, on the local cores or on a cluster."""

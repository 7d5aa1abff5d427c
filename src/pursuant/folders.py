"""Where Pursuant keeps things for its user."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "PURSUANT_HOME"


def cache_folder() -> Path:
    """Return the folder for what can be fetched or computed again."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home, "cache") if home else platformdirs.user_cache_path("pursuant")


def default_workspace() -> Path:
    return data_folder() / "workspace.sqlite"


def data_folder() -> Path:
    """Return the folder for what cost money or a reviewer's time."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home, "data") if home else platformdirs.user_data_path("pursuant")

"""The errors that a user can cause and fix. Each message names the bad value and the cause."""


class PursuantError(Exception):
    """Bad usage or input. The message is written for the user."""


class RulebookError(PursuantError):
    """A rulebook, or a file beside it, cannot be used."""


class UnreadableDocument(PursuantError):
    """A file gives no text. The message is the cause alone; the caller adds the file's name."""

"""The exception that ends a script with a message instead of a traceback."""


class HarnessError(Exception):
    """An error that the user can act on. `details` is another program's output."""

    def __init__(self, message: str, details: str = '') -> None:
        super().__init__(message)
        self.details = details

class Failure(Exception):
    """Ends a command with its message as the one line on stderr."""

"""The watch in a terminal, for where there is no display."""

"""Gathers the serial line's bytes into lines."""

LINE_BYTES = 1024


class LineReader:
    def __init__(self) -> None:
        self._start = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that `data` completes. An overlong one is cut, but stays overlong."""
        lines = (self._start + data).replace(b"\r", b"\n").split(b"\n")
        self._start = lines.pop()[: LINE_BYTES + 1]
        return [line for line in lines if len(line) > LINE_BYTES or line.strip()]

    def forget(self) -> None:
        self._start = b""

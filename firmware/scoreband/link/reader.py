"""Gathers the serial line's bytes into lines."""

LINE_BYTES = 1024


class LineReader:
    def __init__(self) -> None:
        self._start = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that `data` completes. An overlong one is cut, but stays overlong."""
        data, lines, start = self._start + data.replace(b"\r", b"\n"), [], 0
        while (end := data.find(b"\n", start)) >= 0:
            line, start = data[start:end], end + 1
            if len(line) > LINE_BYTES or line.strip():
                lines.append(line)
        self._start = data[start : start + LINE_BYTES + 1]
        return lines

    def forget(self) -> None:
        self._start = b""

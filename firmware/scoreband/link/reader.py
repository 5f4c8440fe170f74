"""Gathers the serial line's bytes into lines, each in pieces that fit a fragmented heap."""

LINE_BYTES = 1024
_PIECE_BYTES = 100


class LineReader:
    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def feed(self, data: bytes) -> list[list[bytes]]:
        """The lines that `data` completes. An overlong one is cut, but stays overlong."""
        data, lines = data.replace(b"\r", b"\n"), []
        while data:
            piece, ended, data = data.partition(b"\n")
            pieces = self._pieces
            if piece and not is_overlong(pieces):
                # Typed slowly, a line would be a thousand pieces.
                short = pieces and len(pieces[-1]) < _PIECE_BYTES
                pieces.append(pieces.pop() + piece if short else piece)
            if ended:
                if is_overlong(pieces) or any(one.strip() for one in pieces):
                    lines.append(pieces)
                data, self._pieces = data.lstrip(b"\n"), []
        return lines

    def forget(self) -> None:
        self._pieces.clear()


def is_overlong(pieces: list[bytes]) -> bool:
    return sum(map(len, pieces)) > LINE_BYTES

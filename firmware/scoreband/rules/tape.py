"""A growing list of records of one size, in pieces small enough for a fragmented heap."""

_PIECE_BYTES = 256


class Tape:
    def __init__(self, record_bytes: int) -> None:
        self._size = record_bytes
        self._per_piece = _PIECE_BYTES // record_bytes
        self._pieces: list[bytearray] = []
        self.count = 0

    def append(self, record: bytes | bytearray) -> None:
        piece, start = self.count // self._per_piece, self.count % self._per_piece * self._size
        if piece == len(self._pieces):
            self._pieces.append(bytearray(_PIECE_BYTES))
        self._pieces[piece][start : start + self._size] = record
        self.count += 1

    def get(self, index: int) -> bytearray:
        start = index % self._per_piece * self._size
        return self._pieces[index // self._per_piece][start : start + self._size]

    def pop(self) -> bytearray:
        self.count -= 1
        return self.get(self.count)

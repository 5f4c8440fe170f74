"""Format 1's records, written out anew so that the tests do not lean on the reader they test."""

import struct
import zlib

FIRST_STORE_KIND = 24  # Lower kinds are a game's events.
CAST = 26


def pack(kind, seconds, data):
    body = struct.pack("<HI", len(data) << 5 | kind, seconds) + data
    return body + struct.pack("<H", zlib.crc32(body) & 0xFFFF)


def split(content):
    """Each record of a sound file: where it starts and ends, and its kind, time and data."""
    start = 0
    while start < len(content):
        word, seconds = struct.unpack_from("<HI", content, start)
        end = start + 8 + (word >> 5)
        yield start, end, (word & 31, seconds, content[start + 6 : end - 2])
        start = end


def journal(files):
    """The paths of the open game's files, in order."""
    paths = [path for path in files if path.startswith("live/")]
    return sorted(paths, key=lambda path: int(path.removeprefix("live/")))

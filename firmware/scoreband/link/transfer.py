"""Takes rosters and games from the tools: uploaded in pieces, checked, then put in place whole."""

from binascii import a2b_base64, crc32

from scoreband import sports
from scoreband.rules.fields import Refused, check_keys, take
from scoreband.store import archive, files, records, saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer

MOST_UPLOAD_BYTES = 1_000_000
_PATH = "data/upload"
_SIZES = range(MOST_UPLOAD_BYTES + 1)
_NUMBERS = range(1_000_000)
_FIELDS = {
    "upload": ("size", "offset", "data"),
    "putRoster": ("crc32",),
    "rosterBack": (),
    "putGame": ("crc32", "number"),
    "moveGame": ("number", "to"),
    "deleteGame": ("number", "id"),
}


class Upload:
    def __init__(self, size: int) -> None:
        self.size = size
        self.received = self.checksum = 0
        # It stays open, since each close would cost an erase.
        self.file = open(_PATH, "wb")


def act(scorer: "Scorer", command: "Json") -> None:
    name = command["cmd"]
    check_keys(command, _FIELDS[name])
    if name == "upload":
        _receive(scorer, command)
    elif name == "rosterBack":
        sports.load("link.roster_push").bring_back(scorer)
    elif name in ("putRoster", "putGame"):
        upload = scorer.upload
        if not upload or upload.received != upload.size:
            raise Refused("the upload is not complete")
        scorer.drop_upload()
        try:
            if command.get("crc32") != upload.checksum:
                raise Refused("the upload was damaged on its way: send it again")
            if name == "putRoster":
                sports.load("link.roster_push").push(scorer, _PATH)
            else:
                _put_game(scorer, command, upload.size)
        finally:
            files.remove(_PATH)
    else:
        number = take(command, "number", _NUMBERS)
        note = scorer.archive.note(number)
        if not note:
            raise Refused(f"there is no game number {number}")
        if name == "moveGame":
            scorer.archive.move(number, _free_number(command, "to"))
        elif command.get("id") != "%08x" % note[archive.ID]:
            raise Refused(f"id is not that of game number {number}")
        else:
            scorer.delete(number)


def _receive(scorer: "Scorer", command: "Json") -> None:
    size, offset = take(command, "size", _SIZES), take(command, "offset", _SIZES)
    try:
        data = a2b_base64(command.get("data", 0))
    except (TypeError, ValueError):
        raise Refused("data must be base64")
    if offset + len(data) > size:
        raise Refused("data goes past size")
    if offset == 0:
        scorer.drop_upload()
        scorer.claim(2 * size + 8192)  # For the upload, and for what is made of it.
        scorer.upload = Upload(size)
    upload = scorer.upload
    if not upload or (upload.size, upload.received) != (size, offset):
        raise Refused("offset does not continue an upload: start again from 0")
    upload.file.write(data)
    upload.received += len(data)
    upload.checksum = crc32(data, upload.checksum)


def _free_number(command: "Json", key: str) -> int:
    number: int = take(command, key, _NUMBERS)
    if files.exists(archive.path(number)):
        raise Refused(f"game number {number} is taken")
    return number


def _put_game(scorer: "Scorer", command: "Json", size: int) -> None:
    if size > 2 * saved.MOST_BYTES:
        raise Refused("the upload is too large for a game")
    stream = files.read(_PATH)
    try:
        damaged = bool(saved.Saved(stream).checked().damage)
    except ValueError:
        damaged = True
    if damaged or bool(records.seal(stream)) != ("number" in command):
        raise Refused("the upload is not a whole game")
    if "number" in command:
        scorer.archive.add(_PATH, _free_number(command, "number"))
    elif scorer.game and scorer.game.begun():
        raise Refused("a game is already open")
    else:
        scorer.file(stream)

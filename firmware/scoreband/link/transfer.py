"""Takes rosters and games from the tools: uploaded in pieces, checked, then put in place whole."""

import json
from binascii import a2b_base64, crc32

from scoreband import room
from scoreband.modules import load
from scoreband.rules.fields import Refused, check_keys, take
from scoreband.store import archive, files, journal, records
from scoreband.store.files import UPLOAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.link.commands import Pairs
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer
    from scoreband.store.files import Source

MOST_UPLOAD_BYTES = 1_000_000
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
        self.file = open(UPLOAD, "wb")


def act(app: "App", command: "Json", reply: "Pairs") -> str | None:
    name, scorer = command["cmd"], app.scorer
    check_keys(command, _FIELDS[name])
    if name == "upload":
        _receive(scorer, command)
        return None
    if name in ("moveGame", "deleteGame"):
        _move_or_delete(scorer, command)
        return "saved"
    if name == "rosterBack":
        app.make_room(act)
        load("link.roster_push").bring_back(scorer)
        return "saved"
    upload = scorer.upload
    if not upload or upload.received != upload.size:
        raise Refused("the upload is not complete")
    try:
        upload.file.close()
        if command.get("crc32") != upload.checksum:
            raise Refused("the upload was damaged on its way: send it again")
        app.make_room(act)
        if name == "putRoster":
            load("link.roster_push").push(scorer, UPLOAD)
        else:
            _put_game(scorer, command, upload.size)
    finally:
        scorer.upload = None
        files.remove(UPLOAD)
    return "saved"


def _move_or_delete(scorer: "Scorer", command: "Json") -> None:
    number = take(command, "number", _NUMBERS)
    note = scorer.archive().note(number)
    if not note:
        raise Refused(f"there is no game number {number}")
    if command["cmd"] == "moveGame":
        scorer.archive().move(number, _free_number(command, "to"))
    elif command.get("id") != "%08x" % note[archive.ID]:
        raise Refused(f"id is not that of game number {number}")
    else:
        room.delete_game(scorer, number)


def _receive(scorer: "Scorer", command: "Json") -> None:
    size, offset = take(command, "size", _SIZES), take(command, "offset", _SIZES)
    try:
        data = a2b_base64(command.get("data", 0))
        if len(command["data"]) != (len(data) + 2) // 3 * 4:
            raise ValueError  # Other characters were skipped.
    except (TypeError, ValueError):
        raise Refused("data must be base64")
    if offset + len(data) > size:
        raise Refused("data goes past size")
    if offset == 0:
        scorer.drop_upload()
        room.claim(scorer, 2 * size + 8192)  # For the upload, and for what is made of it.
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
    if size > 2 * journal.MOST_BYTES:
        raise Refused("the upload is too large for a game")
    stream = files.source(UPLOAD)
    if not _is_whole(stream, "number" in command):
        raise Refused("the upload is not a whole game")
    if "number" in command:
        scorer.archive().add(UPLOAD, _free_number(command, "number"))
    elif scorer.game and scorer.game.begun():
        raise Refused("a game is already open")
    else:
        load("filing").file(scorer, stream)


def _is_whole(stream: "Source", filed: bool) -> bool:
    saved, seal = load("store.saved"), files.seal(stream)
    try:
        found = saved.Saved(stream).checked()
        if found.damage or not (filed and seal):
            return not (found.damage or filed or seal)
        history = json.loads(seal)[archive.HISTORY]
        if history is not None and [type(one) for one in history] != [int] * 3:
            return False
        return seal == records.seal(saved.pack_seal(found, history))
    except (ValueError, LookupError, TypeError):
        return False

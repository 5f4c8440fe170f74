"""The watch's settings."""

import json

from scoreband.rules.fields import YES_NO, check_keys, fill, to_json
from scoreband.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields, Json

FIELDS: "Fields" = (
    ("sound", YES_NO, True),
    ("brightness", range(10, 101), 100),
    ("restSec", range(5, 241), 20),
    ("wrist", ("left", "right"), "left"),
    ("sleep", YES_NO, True),
    ("minHandlers", range(8), 0),
    ("maxInRow", range(10), 0),
    ("utcOffsetMin", range(-720, 841), 0),
)
_PATH = files.DATA + "/settings"


def read(salvage: files.Salvage) -> "Json":
    return fill(json.loads(salvage.value(_PATH) or b"{}"), FIELDS)


def change(settings: "Json", given: "Json") -> None:
    check_keys(given, [field[0] for field in FIELDS])
    values = fill(given, FIELDS, settings)
    if values != settings:
        changed = {key: values[key] for key, _, default in FIELDS if values[key] != default}
        files.save_value(_PATH, to_json(changed).encode())
        settings.update(values)

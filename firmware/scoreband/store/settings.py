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


class Settings:
    def __init__(self, salvage: files.Salvage) -> None:
        self.values = fill(json.loads(salvage.value(_PATH) or "{}"), FIELDS)  # type: ignore[type-var]

    def change(self, given: "Json") -> None:
        check_keys(given, [field[0] for field in FIELDS])
        values = fill(given, FIELDS, self.values)
        if values != self.values:
            changed = {key: values[key] for key, _, default in FIELDS if values[key] != default}
            files.save_value(_PATH, to_json(changed).encode())
            self.values = values

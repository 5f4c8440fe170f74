from pathlib import Path

from scoreband import sports
from scoreband.store import settings

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"


def test_every_sports_command_and_field_and_every_setting_is_documented():
    words = [field[0] for field in settings.FIELDS]
    for rules in map(sports.rules, sports.SPORTS):
        words += rules.setup_keys()
        for command, fields in rules.COMMANDS.items():
            words += [command, *fields]
    page = PAGE.read_text(encoding="utf-8")
    assert [word for word in words if f"`{word}`" not in page] == []

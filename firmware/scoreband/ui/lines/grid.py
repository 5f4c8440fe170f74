"""Draws a line's names, for the line caller and for the game screen."""

from scoreband.modules import load
from scoreband.rules.suggestion import suggest  # noqa: F401  (Kept loaded for the next goal.)
from scoreband.ui.styles import FIRST, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.squad import Player
    from scoreband.ui.font import Font
    from scoreband.ui.paint import Painter


def draw_line(page: "Painter", lineup: "Lineup", y: int, height: int, font: "Font") -> None:
    """Open players first, then FMP: in two columns if four rows fit, else in two rows."""
    line, tall = lineup.line(), height >= 4 * font.height
    width, height = page.width // (2 if tall else 4), height // (4 if tall else 2)
    letters = width // font.width - (3 if tall else 1)
    opens, places = line[0], list(line[1:])
    gap = 4 - opens if opens <= 4 >= len(places) - opens else 0
    for spot in range(8):
        index = spot if spot < opens else spot - gap
        text, style = "", PLAIN
        if index < len(places) and (spot < opens or index >= opens):
            text, style = (
                short_name(lineup, places[index], letters),
                FIRST if spot < opens else PLAIN,
            )
            if tall:
                text = position_letter(lineup.player(places[index])) + ":" + text
        across, down = (spot // 4, spot % 4) if tall else (spot % 4, spot // 4)
        page.text(across * width, y + down * height, width, height, text, font, style)


def short_name(lineup: "Lineup", place: int, letters: int) -> str:
    """Short names are kept as one padded string, which takes least heap."""
    places, text = lineup.shortened.get(letters, (b"", ""))
    at = places.find(bytes((place,)))
    if at < 0:
        # Not the whole cast, which keeps everyone who has left the roster.
        places = bytes([one.place for one in lineup.squad.players])
        for one in lineup.line()[1:] + bytes((place,)):
            places += b"" if bytes((one,)) in places else bytes((one,))
        names = (lineup.cast[one].partition("\t")[2] for one in places)
        short = load("ui.names").short_names(names, letters)
        text = "".join(name + " " * (letters - len(name)) for name in short)
        lineup.shortened[letters], at = (places, text), places.find(bytes((place,)))
    return text[at * letters : (at + 1) * letters].rstrip(" ")


def position_letter(player: "Player | None") -> str:
    return player.position[0].upper() if player else "-"

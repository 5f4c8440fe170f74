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
    """The cast's short names are kept as one padded string, which takes least heap."""
    if letters not in lineup.shortened:
        names = (
            # Whoever has left the roster takes little room.
            words.partition("\t")[2][: 99 if lineup.player(at) else letters]
            for at, words in enumerate(lineup.cast)
        )
        short = load("ui.names").short_names(names, letters)
        lineup.shortened[letters] = "".join(name + " " * (letters - len(name)) for name in short)
    return lineup.shortened[letters][place * letters : (place + 1) * letters].rstrip(" ")


def position_letter(player: "Player | None") -> str:
    return player.position[0].upper() if player else "-"

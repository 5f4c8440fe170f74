"""Draws a line's names, for the line caller and for the game screen."""

from scoreband.ui.names import short_names
from scoreband.ui.paint import FIRST, PLAIN, SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.roster import Player
    from scoreband.ui.paint import Font, Painter


class LineGrid:
    def __init__(self, page: "Painter", lineup: "Lineup") -> None:
        self._page, self._lineup = page, lineup
        self._cast: list[str] = []
        self._names: list[str] = []

    def draw(self, y: int, height: int, font: "Font") -> None:
        """Open players first, then FMP: in two columns if four rows fit, else in two rows."""
        page, lineup = self._page, self._lineup
        line, tall = lineup.line(), height >= 4 * font.height
        width, height = page.width // (2 if tall else 4), height // (4 if tall else 2)
        if self._cast != lineup.cast:
            self._cast = list(lineup.cast)
            self._names = cast_names(
                lineup,
                width // font.width - (3 if tall else 1) + (not tall and width % font.width > 2),
            )
        places: list[int | None] = list(line[1:])
        if line[0] <= 4 and len(places) - line[0] <= 4:
            places[line[0] : line[0]] = [None] * (4 - line[0])
        for spot in range(8):
            place = places[spot] if spot < len(places) else None
            text, style = "", PLAIN
            if place is not None:
                text = self._names[place]
                style = FIRST if place in list(line[1 : 1 + line[0]]) else SECOND
                if tall:
                    text = position_letter(lineup.player(place)) + " " + text
            across, down = divmod(spot, 4) if tall else (spot % 4, spot // 4)
            page.text(across * width, y + down * height, width, height, text, font, style)


def cast_names(lineup: "Lineup", width: int) -> list[str]:
    return short_names([lineup.cast[at] for at in range(1, len(lineup.cast), 2)], width)


def position_letter(player: "Player | None") -> str:
    return player.position[0].upper() if player else "-"

"""Draws a rolling line, whose players are numbers."""

from scoreband.ui.styles import CENTRE, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.paint import Painter


def draw_numbers(page: "Painter", game: "Rules", y: int, height: int) -> None:
    line = game.play.rolling_line()
    lists = [
        letter + ",".join(map(str, numbers))
        for letter, numbers in (("O:", line[1 : 1 + line[0]]), ("F:", line[1 + line[0] :]))
        if numbers
    ]
    if game.setup["ratioRule"] == "none":
        lists = [lists[0][2:]]
    if height < 2 * page.body.height:
        lists = [(" | " if page.roomy else " ").join(lists)]
    height //= len(lists)
    for text in lists:
        fits = height >= page.body.height and len(text) * page.body.width <= page.width
        page.text(0, y, page.width, height, text, page.body if fits else page.small, PLAIN, CENTRE)
        y += height

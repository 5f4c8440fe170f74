"""The chalkboard, and entering darts on it."""

from scoreband.modules import load
from scoreband.rules.cricket import BULL, NUMBERS, dart_name
from scoreband.rules.cricket_aim import likely_column, live_columns
from scoreband.ui import icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.names import short_names
from scoreband.ui.screen import GameScreen, spread
from scoreband.ui.styles import CENTRE, DIM, FIRST, PLAIN, RIGHT, SELECTED, STRUCK, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.cricket import Rules

MENU = len(NUMBERS)  # The cursor's stop after the bull.
_HEADINGS = ("20", "19", "18", "17", "16", "15", "B")
_TIMES = {"a": "S", "AB": "D", "A": "T"}
_TAPS = f"{A}%s {B}move {C}end visit"
_HOLDS = f"hold %s {B}{icons.LEFT} {C}undo"
_MULTIPLES = f"{A}x3 {A}+{B}x2"


class Game(GameScreen):
    holds = "abc+"

    def __init__(self, app: "App", game: "Rules") -> None:
        super().__init__(app)
        self.game: Rules = game
        page = self.page
        self._marks = page.marks()
        self._step = min(20, page.width * 2 // 21)  # The width of a number's column.
        self._points_width = max(4 * page.small.width, (page.width - 7 * self._step) * 2 // 5)
        self._name_width = page.width - 7 * self._step - self._points_width
        # With no colour the thrower's name is inverse, which leaves the pointer's room to it.
        self._pointer = icons.RIGHT if app.board.display.color else ""
        letters = self._name_width // page.small.width - len(self._pointer)
        self._names = short_names(game.names, letters)
        self._long_names = short_names(game.names, page.width // page.small.width - 13)
        self._result_page = 0
        self._rows_shown: dict[int, tuple[bytes, list[int]]] = {}
        self.refresh()

    def refresh(self) -> None:
        game = self.game
        self._live = live_columns(game)
        self.cursor = self.aimed = -1
        # Ending a visit that its third dart has just ended must not skip the next player.
        self._habit = game.visit_filled()

    def _aim(self) -> None:
        """Places the cursor. It waits until the marks have been drawn."""
        if self.cursor < 0:
            game = self.game
            self.cursor = self.aimed = MENU if game.complete else likely_column(game, self._live)

    def open_menu(self) -> None:
        load("ui.cricket.menu").show(self.app, self.game, self.aimed)

    def press(self, gesture: str) -> None:
        self._aim()
        if gesture != "c" or self.game.complete:
            super().press(gesture)
        elif self._habit:
            self._habit = False
            self.app.say(f"{C}again if all 3 missed")
        else:
            self.app.do({"cmd": "endVisit"})

    def play(self, gesture: str) -> None:
        if self.game.complete:
            if gesture == "A":
                self.app.do({"cmd": "nextGame"})
                self.app.home()
            elif gesture == "b":
                self._result_page += 1
        elif gesture in "bB":
            ring = self._live + [MENU]
            self.cursor = ring[
                (ring.index(self.cursor) + (1 if gesture == "b" else -1)) % len(ring)
            ]
        elif self.cursor == MENU:
            self.open_menu()
        else:
            number = NUMBERS[self.cursor]
            times = "D" if number == BULL and gesture != "a" else _TIMES[gesture]
            self.app.do({"cmd": "throw", "dart": times + str(number)})

    def draw(self) -> None:
        if self.game.complete:
            self._rows_shown.clear()
            self._draw_result()
            return
        page, game, small = self.page, self.game, self.page.small
        round_number, thrower = game.turn()
        top, bottom = small.height, page.height - 3 * small.height
        seats = self._seats_in_view(thrower, (bottom - top) // (self._marks.height + 1))
        height = min((bottom - top) // len(seats), 3 * small.height)
        self._draw_players(seats, top, height, thrower)
        self._aim()
        limit = game.setup["roundLimit"]
        rounds = f"R{round_number}"
        if limit and (len(rounds) + 1 + len(str(limit))) * small.width <= self._name_width:
            rounds += f"/{limit}"
        page.text(0, 0, self._name_width, top, rounds, small, DIM)
        x = self._name_width
        for column, heading in enumerate(_HEADINGS):
            style = (
                SELECTED if column == self.cursor else PLAIN if column in self._live else STRUCK
            )
            page.text(x, 0, self._step, top, heading, small, style, CENTRE)
            x += self._step
        style = SELECTED if self.cursor == MENU else DIM
        page.text(x, 0, self._points_width, top, "Menu", small, style, RIGHT)
        page.text(0, bottom, page.width, small.height, self._visit(thrower), small, FIRST, CENTRE)
        if self.cursor == MENU:
            tap, hold = "menu  ", " " * 9
        else:
            number = NUMBERS[self.cursor]
            tap, hold = f"hit {number}", f"{A}inner   " if number == BULL else _MULTIPLES
        self.footer(_TAPS % tap, _HOLDS % hold)

    def _seats_in_view(self, thrower: int, rows: int) -> list[int]:
        count = len(self.game.names)
        if count <= rows:
            return list(range(count))
        ranks = self.game.ranks()
        seats = [thrower] if ranks[thrower] == 1 else [thrower, ranks.index(1)]
        # Then whoever has just thrown, and those to come.
        for step in [-1] + list(range(1, count - 1)):
            if len(seats) < rows and (thrower + step) % count not in seats:
                seats.append((thrower + step) % count)
        return sorted(seats)

    def _draw_players(self, seats: list[int], top: int, height: int, thrower: int) -> None:
        """Marks go out first, then points, then names."""
        page, game, step, small = self.page, self.game, self._step, self.page.small
        left, live = self._name_width, self._live
        # Where the margin is too narrow for a name, a tall row has it above the marks.
        narrow = left < 6 * small.width and height >= small.height + self._marks.height
        above = small.height if narrow else 0
        for row, seat in enumerate(seats):
            x, y, shown = left, top + row * height + above, (bytes(game.marks[seat]), live)
            if self._rows_shown.get(row) != shown or not page.keep(len(NUMBERS)):
                self._rows_shown[row] = shown
                for column, count in enumerate(shown[0]):
                    style = PLAIN if column in live else STRUCK
                    page.text(
                        x, y, step, height - above, "0123"[count], self._marks, style, CENTRE
                    )
                    x += step
        x, width = left + len(NUMBERS) * step, self._points_width
        for row, seat in enumerate(seats):
            points, y = game.points[seat], top + row * height + above
            figure = str(points) if points < 10000 else f"{points // 1000}k"
            large = len(figure) * page.body.width < width and height - above >= page.body.height
            page.text(
                x, y, width, height - above, figure, page.body if large else small, PLAIN, RIGHT
            )
        names = self._long_names if narrow else self._names
        pointer = icons.RIGHT if narrow else self._pointer
        for row, seat in enumerate(seats):
            name = (pointer if seat == thrower else " " * len(pointer)) + names[seat]
            style = PLAIN if seat != thrower else FIRST if pointer else WARNING
            page.text(
                0, top + row * height, x if narrow else left, above or height, name, small, style
            )

    def _visit(self, thrower: int) -> str:
        """This visit's darts; before its first, the last visit's."""
        game = self.game
        thrown = game.darts % 3 or min(3, game.darts)
        darts = [dart_name(game.dart(game.darts - thrown + index)) for index in range(thrown)]
        name = self._long_names[thrower]
        text = " ".join("%-3s" % dart for dart in darts + ["_"] * (3 - thrown))
        if thrown == 3:
            name, text = self._names[thrower], "after " + " ".join(darts)
        return spread(name, text, self.page.width // self.page.small.width)

    def _draw_result(self) -> None:
        page, game, small = self.page, self.game, self.page.small
        columns = page.width // small.width
        winner = (
            "Shared win" if len(game.winners) > 1 else self._long_names[game.winners[0]] + " wins!"
        )
        y = self.title(winner, f"Game {game.setup['gameNumber']}", SELECTED)
        self.source = load("ui.cricket.tables").result_rows
        rows = self.source(game, columns)
        fit = page.height // small.height - 4
        pages = (len(rows) - 2) // fit + 1
        first = 1 + self._result_page % pages * fit
        for index in [0] + list(range(first, first + fit)):
            text = rows[index] if index < len(rows) else ""
            page.text(0, y, page.width, small.height, text, small, PLAIN if index else DIM, CENTRE)
            y += small.height
        self.footer(f"{B}more {C}menu" if pages > 1 else f"{C}menu", f"hold {A}next game {C}undo")

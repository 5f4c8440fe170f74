"""The chalkboard, and entering darts on it."""

from scoreband.modules import load
from scoreband.rules.cricket import BULL, NUMBERS, dart_name
from scoreband.rules.cricket_aim import likely_column, live_columns
from scoreband.ui import icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.names import short_names
from scoreband.ui.screen import GameScreen
from scoreband.ui.styles import CENTRE, DIM, FIRST, PLAIN, RIGHT, SELECTED, STRUCK, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.cricket import Rules

MENU = len(NUMBERS)  # The cursor's stop after the bull.
_HEADINGS = ("20", "19", "18", "17", "16", "15", "B")
_MARKS = ("0", "1", "2", "3")
_VISIT_LETTERS = len("after T20 T20 T20")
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
        letters = page.width // page.small.width - _VISIT_LETTERS - 1
        self._visit_names = short_names(game.names, letters)
        self._result_page = 0
        self._shown: dict[int, object] = {}
        self.refresh()

    def refresh(self) -> None:
        game = self.game
        self._live = live_columns(game)
        self.cursor = self.aimed = -1
        # Ending a visit that its third dart has just ended must not skip the next player.
        self._habit = game.visit_filled()

    def cover(self) -> None:
        self._shown.clear()
        self._result_page = 0

    def _aim(self) -> None:
        """Places the cursor. It waits until the marks have been drawn."""
        if self.cursor < 0:
            game = self.game
            self.cursor = self.aimed = MENU if game.complete else likely_column(game, self._live)

    def open_menu(self) -> None:
        load("ui.game_menu").show(self.app, self.aimed)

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
            self._shown.clear()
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
        for column in () if self._is_shown(-1, (self.cursor, self._live), 7) else range(7):
            style = (
                SELECTED if column == self.cursor else PLAIN if column in self._live else STRUCK
            )
            page.text(
                x + column * self._step,
                0,
                self._step,
                top,
                _HEADINGS[column],
                small,
                style,
                CENTRE,
            )
        x += len(NUMBERS) * self._step
        style = SELECTED if self.cursor == MENU else DIM
        page.text(x, 0, self._points_width, top, "Menu", small, style, RIGHT)
        if self._is_shown(-2, (self.cursor, self.app.notice), 2):
            return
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

    def _is_shown(self, part: int, content: object, cells: int) -> bool:
        """Passes over a part's cells if they are on the panel as they should be."""
        shown = self._shown.get(part) == content and self.page.keep(cells)
        self._shown[part] = content
        return shown

    def _draw_players(self, seats: list[int], top: int, height: int, thrower: int) -> None:
        """Marks go out first, then points, the visit's darts and names."""
        page, game, step, small = self.page, self.game, self._step, self.page.small
        left, live = self._name_width, self._live
        # Where the margin is too narrow for a name, a tall row has it above the marks.
        narrow = left < 6 * small.width and height >= small.height + self._marks.height
        above = small.height if narrow else 0
        for row, seat in enumerate(seats):
            y, marks = top + row * height + above, bytes(game.marks[seat])
            for column in () if self._is_shown(row, (marks, live), 7) else range(7):
                x, style = left + column * step, PLAIN if column in live else STRUCK
                page.text(
                    x, y, step, height - above, _MARKS[marks[column]], self._marks, style, CENTRE
                )
        x, width = left + len(NUMBERS) * step, self._points_width
        for row, seat in enumerate(seats):
            points, y = game.points[seat], top + row * height + above
            figure = str(points) if points < 10000 else f"{points // 1000}k"
            large = len(figure) * page.body.width < width and height - above >= page.body.height
            page.text(
                x, y, width, height - above, figure, page.body if large else small, PLAIN, RIGHT
            )
        self._draw_visit(thrower, page.height - 3 * small.height)
        names = self._long_names if narrow else self._names
        pointer = icons.RIGHT if narrow else self._pointer
        for row, seat in enumerate(seats):
            name = (pointer if seat == thrower else " " * len(pointer)) + names[seat]
            style = PLAIN if seat != thrower else FIRST if pointer else WARNING
            page.text(
                0, top + row * height, x if narrow else left, above or height, name, small, style
            )

    def _draw_visit(self, thrower: int, y: int) -> None:
        """This visit's darts; before its first, the last visit's."""
        page, game, small = self.page, self.game, self.page.small
        thrown = game.darts % 3 or min(3, game.darts)
        darts = [dart_name(game.dart(index)) for index in range(game.darts - thrown, game.darts)]
        layout = "after %s %s %s" if thrown == 3 else "%-3s %-3s %-3s"
        text = layout % tuple(darts + ["_"] * (3 - thrown))
        x = page.width - _VISIT_LETTERS * small.width
        page.text(x, y, page.width - x, small.height, text, small, FIRST, RIGHT)
        page.text(0, y, x, small.height, self._visit_names[thrower], small, FIRST)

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

"""The game screen of ultimate."""

from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.rules.ultimate_play import ACTED, CALLED, CAPS, DUE, HALF, SOFT, TEAMS
from scoreband.ui import icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.screen import GameScreen, minutes_seconds, shorten
from scoreband.ui.styles import ALERT, CENTRE, DIM, FIRST, PLAIN, RIGHT, SECOND, SELECTED, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scoreband.app import App
    from scoreband.rules.ultimate import Rules

_TEAM_STYLES = (FIRST, SECOND)


class Game(GameScreen):
    ticks = True

    def __init__(self, app: "App", game: "Rules") -> None:
        super().__init__(app)
        self.game: Rules = game
        page, teams = self.page, game.setup["teams"]
        self._digits = page.digits()
        letters = page.width // 2 // page.small.width - 2
        self.teams = [shorten(name, letters) for name in teams]
        if self.teams[0] == self.teams[1] and teams[0] != teams[1]:
            self.teams = load("ui.names").short_names(teams, letters)
        if game.lineup:
            self.source = load("ui.lines.grid").draw_line
        elif game.setup["lines"] == "rolling":
            self.source = load("ui.ultimate.numbers").draw_numbers
        self.refresh()

    def refresh(self) -> None:
        self.rests, self.borrowed = not self.game.complete, ()

    def play(self, gesture: str) -> None:
        game, team = self.game, gesture.lower()
        if self.slipped(gesture):
            return
        if game.complete:
            opener = "ui.ultimate.stats" if team == "a" else "ui.ultimate.setup"
            load(opener).show(self.app, game if team == "a" else game.current_setup())
        elif game.play.halftime and team == "a":
            self.app.do({"cmd": "continue"})
        elif game.play.halftime:
            raise Refused(f"Halftime: {A} continues")
        else:
            command = {"cmd": "score", "team": team}
            self.app.announce(self.app.scorer.do(command, lambda: self._show_goal(team)))

    def _show_goal(self, team: str) -> None:
        """The digit need not wait for all that follows from the goal."""
        first, second = self.game.play.score
        self._draw_score((first + (team == "a"), second + (team == "b")))
        self.page.start_over()

    def _draw_score(self, score: "Sequence[int]") -> int:
        """Returns the height of its band."""
        page, digits = self.page, self._digits
        side, top = 2 * digits.width, page.body.height
        band = digits.height + (page.height - top - digits.height) % page.small.height
        if page.height > 2 * (top + band) and not self.game.lineup:
            band += 8
        for team in (0, 1):
            x, text = team * (page.width - side), str(score[team])
            page.text(x, top, side, band, text, digits, _TEAM_STYLES[team], CENTRE)
        return band

    def draw(self) -> None:
        page, play = self.page, self.game.play
        band, body, small = self._draw_score(play.score), page.body, page.small
        side, half, top = 2 * self._digits.width, page.width // 2, body.height
        for team, name in enumerate(self.teams):
            font = body if (len(name) + 2) * body.width <= half else small
            text = self.keys(icons.KEYS[team]) + name
            page.text(team * half, 0, half, top, text, font, _TEAM_STYLES[team], team * RIGHT)
        y = self._draw_middle(side, top, band)
        if self.game.complete or play.halftime:
            banner = load("ui.ultimate.banner")
            self.borrowed = (banner,)
            banner.draw(self, y)
        else:
            self._draw_point(y)

    def _draw_middle(self, side: int, top: int, band: int) -> int:
        """Who pulls, the ratio and the clock. Returns where the rest of the screen starts."""
        page, game, play = self.page, self.game, self.game.play
        small, width, row = page.small, page.width - 2 * side, band // 3
        in_play = not (game.complete or play.halftime)
        between = width >= 9 * small.width
        for team in (0, 1):
            pulls = in_play and play.pulling == team
            text = "PULL" if pulls else "RECV" if in_play else ""
            if between:
                box = (
                    side + 2 + team * (width // 2 - 2),
                    top + (row - small.height) // 2,
                    width // 2 - 2,
                )
            else:
                box = team * (page.width - side), top + band, side
            page.text(
                box[0],
                box[1],
                box[2],
                small.height,
                text,
                small,
                SELECTED if pulls else DIM,
                CENTRE,
            )
        ratio = game.ratio_label(play.ratio) or ""
        page.text(side, top + row, width, row, ratio if in_play else "", page.body, PLAIN, CENTRE)
        clock = play.clock(self.app.scorer.now())
        if play.paused_at is not None:
            text = "pause"
        else:
            text = (
                f"{min(clock // 60, 999)}m"
                if page.slow or clock >= 60000
                else minutes_seconds(clock)
            )
        page.text(side, top + 2 * row, width, row, text, small, DIM, CENTRE)
        return top + band + (0 if between else small.height)

    def _draw_point(self, y: int) -> None:
        page, game = self.page, self.game
        small = page.small
        rows = (page.height - y) // small.height
        status, style = self._status()
        hint, tone = f"{A}/{B}goal {C}menu hold {C}undo", DIM
        if self.app.rest.locked:
            hint, tone = f"{icons.LOCK} hold {A}/{B}goal  {C}unlock", WARNING
        shares_row = game.lineup and rows < 6
        bottom = page.height - small.height * (1 if shares_row else 2)
        if game.lineup:
            self.source(page, game.lineup, y, bottom - y, small)
        elif self.source:
            self.source(page, game, y, bottom - y)
        if not shares_row:
            page.text(0, bottom, page.width, small.height, status, small, style, CENTRE)
            self.footer(hint, style=tone)
        elif style == PLAIN or (self.app.rest.locked and self.app.rest.bumped):
            self.footer(hint, style=tone)
        else:
            self.footer(status, style=style)

    def cap_news(self) -> str:
        play = self.game.play
        for cap in (2, 1, 0):
            if DUE <= play.caps[cap] <= CALLED and play.can_act(cap):
                return CAPS[cap][0].upper() + CAPS[cap][1:] + " cap: finish point"
        if ACTED in play.caps[SOFT:]:
            return f"Cap: game to {play.target}"
        if play.caps[HALF] == ACTED and play.half_to_come():
            return f"Cap: half at {play.half_at}"
        return ""

    def _status(self) -> tuple[str, int]:
        """The one most pressing thing to say."""
        game, play, now = self.game, self.game.play, self.app.scorer.now()
        slow, columns = self.page.slow, self.page.width // self.page.small.width
        if play.timeout_ends > now:
            return "Timeout" + (
                "" if slow else " " + minutes_seconds(play.timeout_ends - now)
            ), ALERT
        to_win = game.game_point()
        news = self.cap_news()
        if len(to_win) == 2:
            news = "Universe point" + (f": to {play.target}" if news.startswith("Cap") else "")
        elif to_win and not news:
            news = "Game point " + game.setup["teams"][TEAMS.index(to_win[0])]
        elif to_win and news.startswith("Cap"):
            news += ", game pt"
        fault = game.lineup.fault() if game.lineup else ""
        if fault:
            news = news.replace(": finish point", "") + "; " + fault if news else "Line: " + fault
        wait = play.pull_due() - now
        if wait > 0 and not slow:
            clock = "Pull " + minutes_seconds(wait)
            if not news or len(news) + len(clock) + 2 <= columns:
                news = news + "  " + clock if news else clock
        if news:
            return news, WARNING
        end = icons.RIGHT if play.end else icons.LEFT
        return self.keys(f"Game to {play.target}  {A}defends {end}"), PLAIN

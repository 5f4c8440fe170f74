"""An ultimate game as the serial line and the dump give it."""

from scoreband.rules.fields import ordered, to_json
from scoreband.rules.ultimate_play import CAPS, ENDS, RATIOS, TEAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.fields import Json
    from scoreband.rules.ultimate import Rules

_CAP_WORDS = (None, "pending", "pending", "applied", "lifted")
_POINT = (
    '{"scorer":"%s","pulling":"%s","break":%s,"score":{"a":%d,"b":%d},"ratio":%s,"line":%s,'
    '"half":%d,"clock":%d,"seconds":%d,"caps":%s}'
)


def timers(game: "Rules", now: int) -> "Json":
    play = game.play
    return ordered(
        ("game", play.clock(now)),
        ("pull", max(0, play.pull_due() - now) or None),
        ("timeout", max(0, play.timeout_ends - now) or None),
        ("halftime", max(0, play.halftime_ends - now) if play.halftime else None),
    )


def current_setup(game: "Rules") -> "Json":
    play, setup = game.play, ordered(*game.setup.items())
    setup["firstPull"] = TEAMS[play.first_pull]
    setup["startRatio"] = RATIOS[play.first_ratio][0]
    setup["firstEnd"] = ENDS[play.first_end]
    return setup


def _shown_line(game: "Rules") -> bytes:
    if not game.lineup:
        return game.play.rolling_line()
    if not game.complete:
        return game.lineup.line()
    return game.play.point(game.play.points - 1)[3] if game.play.points else b"\0"


def _line(game: "Rules", line: bytes) -> "Json | None":
    if game.setup["lines"] == "off":
        return None
    players = game.lineup.ids(line) if game.lineup else list(line[1:])
    return ordered(("open", players[: line[0]]), ("fmp", players[line[0] :]))


def state(game: "Rules") -> "Json":
    play, left = game.play, game.timeouts_left()
    return ordered(
        ("game", "ultimate"),
        ("teams", game.setup["teams"]),
        ("score", _pair(play.score)),
        ("breaks", _pair(play.breaks)),
        ("pulling", TEAMS[play.pulling]),
        ("point", play.points + 1),
        ("ratio", game.ratio_label(play.ratio)),
        ("line", _line(game, _shown_line(game))),
        ("target", play.target),
        ("halfAt", play.half_at),
        ("halftime", play.halftime),
        ("complete", game.complete),
        ("winner", None if play.winner is None else TEAMS[play.winner]),
        ("holds", _pair([goals - breaks for goals, breaks in zip(play.score, play.breaks)])),
        ("half", 1 + play.second_half),
        ("end", ENDS[play.end]),
        ("gamePoint", game.game_point()),
        ("caps", ordered(*zip(CAPS, [_CAP_WORDS[status] for status in play.caps]))),
        ("timeoutsLeft", left and _pair(left)),
        ("paused", play.paused_at is not None),
    )


def plays(game: "Rules") -> "Iterator[str]":
    score = [0, 0]
    ratios = [to_json(game.ratio_label(ratio)) for ratio in range(4)]
    for index in range(game.play.points):
        team, pulled, ratio, line, clock, length, second, acted = game.play.point(index)
        score[team] += 1
        caps = to_json([CAPS[cap] for cap in range(3) if acted >> cap & 1]) if acted else "[]"
        yield _POINT % (
            TEAMS[team],
            TEAMS[pulled],
            "true" if team == pulled else "false",
            score[0],
            score[1],
            ratios[ratio],
            to_json(_line(game, line)),
            1 + second,
            clock,
            length,
            caps,
        )


def _pair(values: list[int]) -> "Json":
    return ordered(*zip(TEAMS, values))

"""The latest points: each one's context, ratio and line."""

import json

from scoreband import meanwhile
from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.ui.lines import RATIO_WORDS
from scoreband.ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.app import App
    from scoreband.rules.lines import Rules
    from scoreband.ui.menu import Row

_MOST_POINTS = 30
_MOST_NAMES = 14  # An imported entry can list any number.
_ENTRY_BYTES = 160  # As a rule.
_MOST_GAMES = 16  # To search for them.


def show(app: "App", game: "Rules | None" = None) -> None:
    """A filed game's points, or else the roster's latest."""
    names = _names_by_id(app, game)
    # The game itself is not kept, since it may not fit beside the open one.
    of_filed_game = _latest(game.lineup.history(0, most=_MOST_POINTS), names) if game else None

    def rows() -> "Iterator[Row]":
        age = 0
        for points in [of_filed_game] if of_filed_game else _sources(app, names):
            for point in points[::-1]:
                age += 1
                if age > _MOST_POINTS:
                    return
                heading, *line = point.split("\t")
                yield heading, f"{age} ago" if age > 1 else "last", None
                while line:
                    part = line.pop(0)
                    while line and len(part) + 3 + len(line[0]) <= sheet.columns():
                        part += ", " + line.pop(0)
                    yield " " + part, "", None

    def rows_that_fit() -> "Iterator[Row]":
        try:
            yield from rows()
        except Refused:
            yield "No memory for older ones", "", None

    sheet = Sheet(app, "Points", rows_that_fit)
    sheet.empty = "No points yet"
    app.show(sheet)


def _sources(app: "App", names: str) -> "Iterator[list[str]]":
    """Newest first. Each is read only when it is reached."""
    scorer = app.scorer
    roster, lineup = scorer.squad(), scorer.game and scorer.game.lineup
    if lineup:
        yield _latest(lineup.history(0, lineup.skipped, _MOST_POINTS), names)
    if roster.continued:
        for number in scorer.archive().newest(_MOST_GAMES):
            yield _stored(app, number, names)
    yield _stored(app, None, names)


def _stored(app: "App", number: int | None, names: str) -> list[str]:
    """A filed game's points, or the imported ones. A generator would keep what this loads."""
    scorer, history = app.scorer, load("history")
    edition = scorer.squad().history
    if number is None:
        return _latest(history.latest_imported(edition, _MOST_POINTS * _ENTRY_BYTES), names)
    store = scorer.archive()
    note = store.note(number)
    saved = note and history.continues(note, edition) and store.peek(number)
    return _latest(history.of_filed_game(note, saved), names) if saved else []


def _latest(entries: "Iterable[str]", names: str) -> list[str]:
    """A string for each point, with tabs between its heading and its names."""
    kept: list[str] = []
    for entry in entries:
        meanwhile()
        kept = kept[1 - _MOST_POINTS :] + [entry]
    for at in range(len(kept)):
        meanwhile()
        point = json.loads(kept[at])
        ratio = point.get("ratio", "auto")
        text = f"{point.get('context', 'O')} {RATIO_WORDS.get(ratio, ratio)}"
        for one in point["line"][:_MOST_NAMES]:
            start = names.find(f"\n{one}\t") + 1
            text += names[start + len(one) : names.index("\n", start)] if start else "\t?"
        kept[at] = text
    return kept


def _names_by_id(app: "App", game: "Rules | None") -> str:
    """A line of id and short name for each player: one string takes least heap."""
    shown = game or app.scorer.game
    lineup = shown.lineup if shown else None
    if lineup:
        # Of those who have left the roster, only the ones who played.
        everyone = enumerate(lineup.cast)
        cast = [words for at, words in everyone if lineup.counts[at] or lineup.player(at)]
    else:
        cast = [player.words for player in app.scorer.squad().players]
    names = load("ui.names").short_names((words.partition("\t")[2] for words in cast), 7)
    text = "\n"
    for words, name in zip(cast, names):
        text += words.partition("\t")[0] + f"\t{name}\n"
    return text

"""The serial commands that concern the watch as a whole."""

from scoreband import VERSION
from scoreband.modules import load
from scoreband.rules.fields import Refused, check_keys, take
from scoreband.store import files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.link.commands import Pairs
    from scoreband.rules.fields import Json

# From 2020 to 2099, which is as far as the clock chip counts.
_DATES = (1577836800, 4102444799)


def act(app: "App", command: "Json", reply: "Pairs") -> str | None:
    name, scorer = command["cmd"], app.scorer
    if name == "settings":
        scorer.change_settings(command)
        reply.append(("settings", scorer.settings))
        return ""
    if name == "clock":
        check_keys(command, ("unix", "utcOffsetMin"))
        date = command.pop("unix", None)
        if type(date) is not int or not _DATES[0] <= date <= _DATES[1]:
            raise Refused("unix must be a time in seconds, from 2020 to 2099")
        scorer.change_settings(command)
        load("dating").set_date(scorer, date)
        return ""
    if name == "new":
        sports = load("sports")
        sport = take(command, "game", sports.SPORTS)
        del command["game"]
        app.park()
        app.free(act)
        rules = sports.rules(sport)
        setup = rules.check_setup(command)
        names = setup[rules.NAMES] if rules.NAMES in command else []
        del rules
        app.make_room()
        load("filing").new(scorer, sport, setup, names)
        return "saved"
    check_keys(command, ())
    if name == "info":
        reply.extend(_info(app))
        return None
    if not scorer.game:
        raise Refused("no game is open")
    app.make_room()
    load("filing").file(scorer)
    return "saved"


def _info(app: "App") -> "Pairs":
    board, scorer = app.board, app.scorer
    return [
        ("name", "scoreband"),
        ("version", VERSION),
        ("format", records.FORMAT),
        ("board", board.name),
        ("games", sum(1 for _ in scorer.archive().numbers()) + bool(scorer.open)),
        ("freeBytes", load("room").measure(scorer)),
        ("lowOnRoom", scorer.low_on_room()),
        ("batteryPercent", board.battery.percent() if board.battery else None),
        ("unix", board.clock.date()),
        ("crashLog", load("crash").read_log()),
        ("damaged", sorted(files.names(files.DAMAGED))),
    ]

"""How many presses a dart takes, counted on the pins."""

from scoreband_tools.bench.cricket_games import Game, disagreements, simulated_game
from scoreband_tools.bench.dart_keys import enter_darts
from scoreband_tools.bench.figures import Case, Figure
from scoreband_tools.bench.play import GAMES
from scoreband_tools.bench.rig import Rig
from scoreband_tools.bench.runs import Runs
from scoreband_tools.errors import Failure
from scoreband_tools.output import counted, say
from scoreband_tools.reading import blaming


def presses_per_dart(runs: Runs) -> Figure:
    games = runs.league or [simulated_game(seed) for seed in range(GAMES)]
    with Rig(micropython=True) as watch:
        presses = [count_presses(watch, game) for game in games]
    darts = [len(game.darts) for game in games]
    source = "from the file" if runs.league else "of a simulated thrower"
    return Figure(
        f"presses a dart, {counted(len(games), 'game')} {source}",
        sum(presses) / sum(darts),
        max(made / thrown for made, thrown in zip(presses, darts)),
        budget=1.05,
        modelled=False,
        cases=[Case("presses", sum(presses)), Case("darts", sum(darts))],
    )


def count_presses(watch: Rig, game: Game) -> int:
    """Enters the game, checks what the watch made of it, and deletes it."""
    with blaming(game.place):
        watch.new("cricket", **game.setup)
        before = watch.presses
        enter_darts(watch, game.darts)
        state = watch.state()
        if state != game.state():
            raise Failure("entered by keys, the game does not end as its darts say")
    if wrong := disagreements(game.record, state):
        say(f"{game.place}: the darts do not give the recorded {' or '.join(wrong)}")
    watch.do("reset")
    for saved in watch.ask("games")["games"]:
        watch.do("deleteGame", number=saved["number"], id=saved["id"])
    return watch.presses - before

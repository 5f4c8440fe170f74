"""The runs that several figures share, each made once and only if it is needed."""

import shutil
from functools import cache, partial
from itertools import count
from pathlib import Path

from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_tools.bench import play, workloads
from scoreband_tools.bench.baseline import play_baseline
from scoreband_tools.bench.battery import play_timed_game
from scoreband_tools.bench.cricket_games import Game


class Runs:
    def __init__(self, scratch: Path, league: list[Game] | None = None) -> None:
        self.scratch, self.league = scratch, league
        self._copies = count()
        self.games = cache(play.play_games)
        self.darts = cache(play.darts_and_undos)
        self.timed_game = cache(play_timed_game)
        lengths = [len(workloads.goals(seed)) for seed in range(play.GAMES)]
        self.baseline_games = cache(partial(play_baseline, scratch, lengths))
        self.baseline_darts = cache(
            partial(play_baseline, scratch, [play.DART_PRESSES], workloads.LONG_GAME_DARTS)
        )

    def season(self, board: str = DEFAULT_BOARD) -> Path:
        """A flash of its own, with the roster and 300 saved games."""
        original = self.scratch / board
        if not original.exists():
            workloads.build_season(original, board)
        return shutil.copytree(original, self.scratch / f"copy-{next(self._copies)}")

"""Recorded games, sent over the serial line."""

from decimal import ROUND_HALF_UP, Decimal

from recorded import recorded


def throw_all(wearer, game):
    names = [f"P{seat}" for seat in range(game.get("players", 2))]
    options = {key: game[key] for key in ("cutThroat", "roundLimit") if key in game}
    wearer.new("cricket", players=names, **options)
    for dart in game["darts"].split():
        state = wearer.do("throw", dart=dart)
    winners = [] if game["winner"] is None else [names[game["winner"]]]
    assert [player["points"] for player in state["players"]] == game["points"], game["id"]
    assert (state["winners"], state["complete"]) == (winners, bool(winners)), game["id"]
    return state


def test_ultimate_games_have_the_recorded_pull_at_every_point(wear, micropython):
    games, wearer = recorded("ultimate-games.jsonl"), wear(micropython=micropython)
    for game in games:
        state = wearer.new(firstPull=game["pulling"][0], halfAt=game["halfAt"], target=30)
        pulls = ""
        for team in game["scorers"]:
            if state["halftime"]:
                state = wearer.do("continue")
            pulls += state["pulling"]
            state = wearer.do("score", team=team)
        assert pulls == game["pulling"], game["id"]
        assert [list(state[key].values()) for key in ("score", "breaks")] == [
            game["score"],
            game["breaks"],
        ]
    dumped = [game["points"] for game in wearer.dump()["games"]]
    assert ["".join(point["pulling"] for point in points) for points in dumped] == [
        game["pulling"] for game in games
    ]


def test_league_games_have_the_recorded_points_winner_and_marks_per_round(wearer):
    games = recorded("cricket-league.jsonl")
    states = [throw_all(wearer, game) for game in games]
    for game, state in zip(games, states):
        tenths = [
            float(Decimal(str(player["mpr"])).quantize(Decimal("0.1"), ROUND_HALF_UP))
            for player in state["players"]
        ]
        assert tenths == game["mpr"], game["id"]
    assert [game["state"] for game in wearer.dump()["games"]] == states


def test_cricket_cases_have_the_recorded_points_and_winner(wearer):
    for game in recorded("cricket-cases.jsonl"):
        throw_all(wearer, game)

"""A game of each sport by keys alone, with the same JSON and pixels on both interpreters."""

import pytest

from wearer import squad

# From the main menu. "|" cuts the power.
GAMES = {
    "ultimate": "a a abababababababa a C a a | ab C bbbbbbbb",
    "line caller": "b a a a B a b a a c a C | a",
    "cricket": "bb a a AbAbA cc | AbAbA cc A C A a",
}


def play(wearer, presses):
    wearer.push_roster(squad(8, 6))
    pictures = []
    for group in presses.split():
        wearer.cut() if group == "|" else wearer.keys_in(group)
        wearer.settle()
        pictures.append(wearer.screen().tobytes())
    return wearer.send("dump"), pictures


@pytest.mark.parametrize("sport", GAMES)
def test_both_interpreters_agree(wear, board, sport):
    plain, real = wear(board), wear(board, micropython=True)
    (dump, pictures), (real_dump, real_pictures) = (
        play(one, GAMES[sport]) for one in (plain, real)
    )
    assert dump == real_dump
    assert [at for at, one in enumerate(pictures) if one != real_pictures[at]] == []
    state = real.state()
    if sport == "ultimate":
        assert (state["score"], state["winner"]) == ({"a": 9, "b": 15}, "b")
    elif sport == "cricket":
        assert state["winners"] == ["Home"]
    else:
        assert [entry["context"] for entry in real.roster()["history"]] == ["O", "D", "D"]

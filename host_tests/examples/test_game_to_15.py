import json
from pathlib import Path

from PIL import Image

from scoreband_tools.cli import main

SCRIPT = Path(__file__).parents[2] / "examples" / "game-to-15.txt"


def test_both_interpreters_give_the_same_json_and_pixels(tmp_path, monkeypatch, capfd):
    def run(name, *interpreter):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        assert main(["sim", "--flash", "flash", "--script", str(SCRIPT), *interpreter]) == 0
        replies, complaints = capfd.readouterr()
        assert "Traceback" not in complaints
        return replies, {shot.stem: Image.open(shot).tobytes() for shot in Path().glob("*.png")}

    replies, shots = run("cpython")
    assert run("micropython", "--micropython") == (replies, shots)
    assert len({shots["halftime"], shots["undone"], shots["winner"]}) == 3
    (game,) = json.loads(replies)["games"]
    assert (game["state"]["teams"], game["state"]["winner"]) == (["Ace", "Team B"], "a")
    # The twelfth goal was undone from beyond halftime, and given to the other team.
    scorers = "".join(point["scorer"] for point in game["points"])
    assert scorers == "abaaba" + "baaba" + "ba" + "baababbaabaa"

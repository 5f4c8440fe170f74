import io
import json

import pytest
from PIL import Image

from scoreband_sim.errors import SimError
from scoreband_sim.script import run_script


def run(watch, script):
    replies = io.BytesIO()
    run_script(watch, io.BytesIO(script), replies)
    return [json.loads(line)["echo"] for line in replies.getvalue().splitlines()]


def test_every_step(echo_watch, tmp_path):
    shot = tmp_path / "a shot.png"
    script = b"# A game\r\n\r\ntap a  # goal\r\nhold a+b\nwait 0.5\ncut\nsend\nsend  {# \xff\n"
    (reply,) = run(echo_watch("watchy"), script + b"shot " + bytes(shot))
    assert reply[:2] == [b" {# \xff".hex(), 3]
    assert Image.open(shot).size == (200, 200)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (b"jump", "'jump' is not a step"),
        (b"tap d", "the M5StickC Plus2 has no key 'd'"),
        (b"wait soon", "wait takes a number"),
        (b"wait -1", "wait takes a number"),
        (b"shot no/such/folder.png", ".*folder.png: No such file"),
    ],
)
def test_a_bad_step_names_its_line(echo_watch, step, cause):
    with pytest.raises(SimError, match=f"^line 3: {cause}"):
        run(echo_watch(), b"tap a\n\n" + step)

"""MicroPython keeps names in pools that double. The seventh would take 9 KB of a board's heap."""

import re
import subprocess

from scoreband_sim import image, packing
from scoreband_sim.interpreter import micropython_path

NAMES_IN_SIX_POOLS = 1260
# For boot.py, main.py and the board file. An ESP32 has the hardware's names built in, which the
# count here does not, and that leaves as many again to spare.
NAMES_OUTSIDE_THE_PACK = 35


def test_the_firmwares_names_fit_six_pools(board, tmp_path):
    pack = image.compiled(board)[image.PACK_PATH]
    members = [pack[start:end] for start, end in packing.spans(pack)[1:]]
    board_file = image.sources(board)["/board.py"].read_bytes()
    (all_names,) = (member for member in members if b"scoreband.all_names" in member[:40])
    drivers = {
        f"/drivers/{found[1].decode()}.mpy": member
        for member in members
        if (found := re.search(rb"scoreband\.drivers\.(\w+)", member[:40]))
        and found[0] in board_file
    }
    assert drivers
    (tmp_path / "names.mpy").write_bytes(packing.with_names(all_names, drivers))
    command = [micropython_path(), "-c", "import names, micropython; micropython.qstr_info()"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, text=True)
    count = int(re.search(r"n_qstr=(\d+)", output.stdout)[1])
    assert 1000 < count <= NAMES_IN_SIX_POOLS - NAMES_OUTSIDE_THE_PACK

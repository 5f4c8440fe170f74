import subprocess
from pathlib import Path

from scoreband_sim.interpreter import micropython_path

HERE = Path(__file__).parent


def test_every_test_of_the_rules_passes_on_micropython():
    written = sum(path.read_text().count("\n    def test_") for path in HERE.glob("test_*.py"))
    run = subprocess.run([micropython_path(), HERE / "run.py"], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.splitlines()[-1].startswith(f"{written} tests ran")

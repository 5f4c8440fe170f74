import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest
import serial

from scoreband_sim.errors import SimError
from scoreband_sim.listen import Listener
from scoreband_sim.live import Live
from scoreband_sim.port import SimPort


@contextmanager
def served(watch):
    stop = threading.Event()
    with closing(Listener(watch, 0)) as listener:
        live = Live(watch, listener)

        def serve():
            while not stop.is_set():
                live.step()

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield listener.url
        finally:
            stop.set()
            thread.join()


def test_pyserial_talks_to_the_watch(echo_watch):
    with served(echo_watch()) as url, serial.serial_for_url(url, timeout=30) as port:
        port.write(b"hi\n")
        assert port.read_until(b'"6869"').endswith(b'"6869"')


def test_mpremote_stops_the_firmware_copies_a_file_and_resets(echo_watch, tmp_path):
    (tmp_path / "presses").write_text("x" * 1000)
    watch = echo_watch(micropython=True)
    starts = watch.simulation.starts
    with served(watch) as url:
        mpremote = [sys.executable, "-m", "mpremote", "connect", url]
        subprocess.run([*mpremote, "cp", tmp_path / "presses", ":", "+", "reset"], check=True)
    watch.wait(1)
    assert watch.simulation.starts == starts + 2  # A soft reset, and a hard one.
    assert '"6869", 5.0' in watch.send("hi")


def test_an_empty_flash_stays_empty(make_watch, tmp_path):
    make_watch(flash=tmp_path, micropython=True, empty=True).close()
    watch = make_watch(flash=tmp_path, micropython=True)
    watch.write(b"import os\ros.listdir()\r")
    watch.run(50)
    assert watch.read().endswith(b">>> os.listdir()\r\n[]\r\n>>> ")


def test_cpython_offers_no_repl(echo_watch):
    watch = echo_watch()
    watch.write(b"\x03")
    watch.run(50)
    watch.write(b"\x01")
    watch.run(50)
    assert watch.read().endswith(b"the REPL needs --micropython.\r\n")


def test_sim_port_joins_a_watch_that_is_open(echo_watch):
    watch = echo_watch()
    with pytest.raises(SimError, match="close it first"):
        SimPort(watch.flash)
    with served(watch), SimPort(watch.flash) as port:
        port.timeout = 30
        port.write(b"hi\n")
        assert port.read(15) == b'{"echo": ["6869'


def test_the_port_for_sim_needs_its_secret(echo_watch):
    watch = echo_watch()
    with served(watch):
        port = int((watch.flash / "address").read_text().split()[0])
        with socket.create_connection(("127.0.0.1", port), timeout=30) as client:
            client.sendall(b"hi\n")
            assert client.recv(100) == b""


def test_sim_port_needs_a_flash(tmp_path):
    with pytest.raises(SimError, match="no simulated watch"):
        SimPort(tmp_path / "nothing")
    assert not (tmp_path / "nothing").exists()


def test_a_busy_port_is_one_clear_line(echo_watch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        with pytest.raises(SimError, match=r"^cannot listen on port \d+: [^(\[]*$"):
            Listener(echo_watch(), busy.getsockname()[1])

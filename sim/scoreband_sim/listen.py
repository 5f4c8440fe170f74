"""The watch's serial line as a TCP port on this computer, for one client at a time."""

import contextlib
import secrets
import select
import socket
from pathlib import Path

from scoreband_sim.errors import SimError
from scoreband_sim.watch import Watch

_HOST = "127.0.0.1"
_ADDRESS_FILE = "address"
_CHUNK_BYTES = 65536


class Listener:
    """The port for `--sim` is always open, so its clients must first give the secret that it
    leaves in the flash folder. The one that `--listen` opens takes any client."""

    def __init__(self, watch: Watch, port: int | None) -> None:
        self._watch = watch
        self._secret = secrets.token_hex(16).encode()
        self._servers = [] if port is None else [_serve(port)]
        self.url = f"socket://{_HOST}:{self._servers[0].getsockname()[1]}" if self._servers else ""
        self._private = _serve(0)
        self._servers.append(self._private)
        self._address_file = watch.flash / _ADDRESS_FILE
        self._address_file.touch(0o600)
        self._address_file.write_bytes(b"%d %s" % (self._private.getsockname()[1], self._secret))
        self._client: socket.socket | None = None
        self._awaited = b""  # What remains of the secret.
        self._unsent = bytearray()
        watch.read()  # Nobody was there to hear it.

    @property
    def connected(self) -> bool:
        return self._client is not None

    def wait(self, seconds: float) -> None:
        """Sleep until there is something to take in, or for that long."""
        select.select([self._client] if self._client else self._servers, [], [], seconds)

    def take_in(self) -> None:
        if not self._client:
            for server in select.select(self._servers, [], [], 0)[0][:1]:
                self._accept(server)
        # A sender that outruns the line waits, as it would for a real port.
        if not self._client or self._watch.simulation.serial_backlog:
            return
        try:
            data = self._client.recv(len(self._awaited) or _CHUNK_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data and not self._awaited:
            self._watch.write(data)
        elif data and self._awaited.startswith(data):
            self._awaited = self._awaited[len(data) :]
        else:
            self._hang_up()

    def give_out(self) -> None:
        output = self._watch.read()
        if not self._client or self._awaited:
            return
        self._unsent += output
        try:
            while self._unsent:
                del self._unsent[: self._client.send(self._unsent[:_CHUNK_BYTES])]
        except BlockingIOError:
            pass
        except OSError:
            self._hang_up()

    def close(self) -> None:
        self._hang_up()
        self._address_file.unlink(missing_ok=True)
        for server in self._servers:
            server.close()

    def _accept(self, server: socket.socket) -> None:
        self._client = server.accept()[0]
        self._client.setblocking(False)
        self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._awaited = self._secret if server is self._private else b""
        if not self._watch.running:
            self._watch.cut()  # Opening a port starts a board.

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        self._unsent.clear()


class RemoteWatch:
    """A client of the port for `--sim`."""

    def __init__(self, port: int, secret: bytes) -> None:
        self._socket = socket.create_connection((_HOST, port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.write(secret)

    def write(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self, seconds: float) -> bytes:
        if not select.select([self._socket], [], [], seconds)[0]:
            return b""
        if data := self._socket.recv(_CHUNK_BYTES):
            return data
        raise SimError("the simulator was closed")

    def close(self) -> None:
        self._socket.close()


def join_running_watch(flash: Path) -> RemoteWatch | None:
    with contextlib.suppress(OSError, ValueError):
        port, secret = (flash / _ADDRESS_FILE).read_bytes().split()
        return RemoteWatch(int(port), secret)
    return None


def _serve(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except (OSError, OverflowError) as error:
        cause = str(error).split("] ")[-1].split(" (")[0]
        raise SimError(f"cannot listen on port {port}: {cause}") from error

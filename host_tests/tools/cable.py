"""A USB cable from pyserial to a simulated watch, whose time passes as the tools wait."""

from serial import SerialException

PORT = "/dev/watch"


class Cable:
    def __init__(self, watch, monkeypatch):
        self.watch = watch
        self.timeout = None
        self.bytes_sent = 0
        self.pulled_after_bytes = None
        self.dtr = self._rts = True
        self._received = bytearray()
        monkeypatch.setattr("serial.serial_for_url", lambda *_, **__: self)

    @property
    def rts(self):
        return self._rts

    @rts.setter
    def rts(self, level):
        if self._rts and not (level or self.dtr):
            self.watch.simulation.switch_off()
            self.watch.simulation.switch_on()
        self._rts = level

    def isOpen(self):
        self.dtr = self._rts = True
        return True

    def close(self):
        self._received.clear()

    def inWaiting(self):
        if not self._received:
            self._run(20)
        return len(self._received)

    def read(self, size):
        until_ms = self.watch.now_ms + self.timeout * 1000
        while len(self._received) < size and self.watch.now_ms < until_ms:
            self._run(until_ms - self.watch.now_ms)
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def write(self, data):
        self.bytes_sent += len(data)
        if self.pulled_after_bytes is not None and self.bytes_sent > self.pulled_after_bytes:
            raise SerialException("write failed: [Errno 5] Input/output error")
        self.watch.write(data)

    def _run(self, ms):
        self.watch.run(max(ms, 0.1), stop_at_output=True)
        self._received += self.watch.read()

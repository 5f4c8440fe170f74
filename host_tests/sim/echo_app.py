"""Stands in for the firmware's core: it runs the real drivers, and reports what they see."""

import json
from time import sleep_ms, ticks_diff, ticks_ms

import framebuf

AWAKE_MS = 2000
RED = 0x00F8  # High byte first.

app = None


class App:
    def __init__(self, board, safe):
        global app
        app = self
        self.board = board
        self.edges = []
        self.line = b""
        self.active_at = ticks_ms()
        board.display.start(False)
        self.mark(0)

    def close(self):
        pass

    def mark(self, x):
        display = self.board.display
        pixels = bytearray(128 if display.color else 8)
        kind = framebuf.RGB565 if display.color else framebuf.MONO_HLSB
        framebuf.FrameBuffer(pixels, 8, 8, kind).fill_rect(0, 0, 5, 3, RED)
        display.draw(x, 0, 8, 8, memoryview(pixels))
        display.show()

    def run(self):
        board = self.board
        while True:
            edge = board.buttons.poll()
            if edge:
                self.edges.append(edge[0].upper() if edge[1] else edge[0])
                if edge[1]:
                    self.count(edge[0])
            data = board.serial.read()
            self.line += data
            while b"\n" in self.line:
                line, self.line = self.line.split(b"\n", 1)
                if line:
                    self.answer(line)
            if edge or data:
                self.active_at = ticks_ms()
            busy = board.display.poll(False) | board.beeper.poll()
            if busy or ticks_diff(ticks_ms(), self.active_at) < AWAKE_MS:
                sleep_ms(10)
            else:
                board.power.sleep(1000)
                sleep_ms(20)

    def count(self, key):
        with open("presses", "a") as file:
            file.write(key * 200)
        self.mark(8 * (len(self.edges) // 2 % 8 + 1))
        self.board.beeper.play((2000, 100))

    def answer(self, line):
        if line == b"crash":
            raise ValueError("asked for")
        if line == b"off":
            self.board.power.off()
        try:
            with open("presses") as file:
                presses = len(file.read()) / 200
        except OSError:
            presses = 0
        reply = [line.hex(), presses, self.board.clock.date(), ticks_ms()]
        self.board.serial.write(b'{"echo": ' + json.dumps(reply).encode() + b"}\n")

"""Stands in for the firmware's core: it polls the drivers, and runs what a test orders."""

import os
from time import sleep_ms

from framebuf import MONO_HLSB, RGB565, FrameBuffer


class App:
    def __init__(self, board, safe=False):
        global app
        app = self
        self.board = board
        self.safe = safe
        self.edges = []
        self.orders = []
        self.received = b""
        self.sleepy = self.quiet = False
        self.stall_after_edge_ms = 0
        if "poison" in os.listdir() or ("bad_game" in os.listdir() and not safe):
            raise ValueError("poisoned")
        board.display.start(False)

    def run(self):
        board = self.board
        while True:
            while edge := board.buttons.poll():
                self.edges.append(edge)
                sleep_ms(self.stall_after_edge_ms)
            while self.orders:
                exec(self.orders.pop(0), {"app": self, "board": board, "stall": sleep_ms})
            board.clock.seconds()
            self.received += board.serial.read()
            busy = board.display.poll(self.quiet) | board.beeper.poll()
            if self.sleepy and not busy and board.buttons.idle:
                board.power.sleep(1000)
            else:
                sleep_ms(10)

    def close(self):
        if "bad_close" in os.listdir():
            raise OSError(28)

    def box(self, x, y, width, height):
        """Draw a box of full ink, all but its top left pixel, as a frame of its own."""
        display = self.board.display
        pixels = memoryview(bytearray(2 * width * height))
        picture = FrameBuffer(pixels, width, height, RGB565 if display.color else MONO_HLSB)
        picture.fill(0xFFFF if display.color else 1)
        picture.fill_rect(0, 0, 1, 1, 0)
        display.draw(x, y, width, height, pixels)
        display.show()

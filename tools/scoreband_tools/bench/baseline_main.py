"""The usual way to write a scorer: a JSON file saved by rename, and a full frame for each change.

It runs on the watch in place of main.py. It has no rules and draws in the built-in font, so it
pays for little but the save and the frame. A hold of c files the game.
"""

import json
import os
from time import sleep_ms, time  # type: ignore[attr-defined]

import board  # type: ignore[import-not-found]
from framebuf import RGB565, FrameBuffer  # type: ignore[import-not-found]

from scoreband.ui.gestures import Gestures

events: list[object] = []


def main() -> None:
    hardware = board.create()
    display, gestures = hardware.display, Gestures(hardware.buttons)
    pixels = memoryview(bytearray(2 * display.width * display.height))
    frame = FrameBuffer(pixels, display.width, display.height, RGB565)
    display.start(False)
    display.show()
    os.mkdir("games")
    while True:
        gesture = gestures.poll("c")
        if gesture == "C":
            os.rename("game.json", f"games/{time()}.json")
            events.clear()
        elif gesture.isalpha():
            events.append([gesture, len(events)])
            with open("game.new", "w") as file:
                file.write(json.dumps(events))
            os.rename("game.new", "game.json")
            frame.fill(0)
            frame.text(str(len(events)), 0, 0, 0xFFFF)
            display.draw(0, 0, display.width, display.height, pixels)
        hardware.serial.read()
        display.poll(False)
        sleep_ms(10)

"""What the displays have in common."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NoReturn

from PIL import Image

from scoreband_sim.errors import HardwareFault

Rectangle = tuple[int, int, int, int]  # x, y, width, height


class Panel(ABC):
    size: tuple[int, int]
    needs_power = True  # To show anything.
    busy_until = 0

    def __init__(self, on_drawn: Callable[[int, Rectangle], None]) -> None:
        self._on_drawn = on_drawn
        self.power_up()

    @abstractmethod
    def power_up(self) -> None: ...

    @abstractmethod
    def picture(self, now: int) -> Image.Image:
        """What the panel shows when it is lit."""

    @property
    @abstractmethod
    def showing(self) -> bool: ...

    def _fault(self, cause: str) -> NoReturn:
        raise HardwareFault(f"{type(self).__name__.upper()}: {cause}")


class SpiPanel(Panel):
    """Takes a command byte while DC is low, then its arguments or pixels while DC is high."""

    ARGUMENT_COUNTS: Mapping[int, int | None]  # None for a command that takes pixels.
    RESET_PULSE_US: int

    def power_up(self) -> None:
        self._reset_since: int | None = None
        self._command: int | None = None
        self._arguments = b""
        self._missing = 0

    def set_reset(self, level: int, now: int) -> None:
        if not level and self._reset_since is None:
            self._reset_since = now
        elif level and self._reset_since is not None:
            if now - self._reset_since < self.RESET_PULSE_US:
                self._fault(f"the reset pulse lasted only {now - self._reset_since} us")
            SpiPanel.power_up(self)
            self._reset(now)

    def write(self, data: bytes, is_data: bool, now: int) -> None:
        if self._reset_since is not None:
            self._fault("written while RST is low")
        self._check_ready(now)
        if not is_data:
            for command in data:
                self._begin(command, now)
        elif self._command is not None and self.ARGUMENT_COUNTS[self._command] is None:
            self._take_pixels(data, now)
        elif self._command is None or len(data) > self._missing:
            self._fault("data that no command asked for")
        else:
            self._arguments += data
            self._missing -= len(data)
            if not self._missing:
                self._obey(self._command, self._arguments, now)

    def _begin(self, command: int, now: int) -> None:
        if self._missing:
            self._fault(f"command {self._command:02X} is short of arguments")
        if command not in self.ARGUMENT_COUNTS:
            self._fault(f"unknown command {command:02X}")
        self._command, self._arguments = command, b""
        self._missing = self.ARGUMENT_COUNTS[command] or 0
        if not self._missing:
            self._obey(command, b"", now)

    @abstractmethod
    def _reset(self, now: int) -> None: ...

    @abstractmethod
    def _check_ready(self, now: int) -> None: ...

    @abstractmethod
    def _obey(self, command: int, arguments: bytes, now: int) -> None: ...

    @abstractmethod
    def _take_pixels(self, data: bytes, now: int) -> None: ...


class Window:
    """A cursor that fills a rectangle of a chip's RAM, row by row. All sizes are in bytes."""

    def __init__(self, ram: bytearray, pitch: int, area: Rectangle) -> None:
        self._ram, self._pitch = ram, pitch
        left, top, self._width, height = area
        self._origin = top * pitch + left
        self._size = self._width * height
        self.position = 0

    @property
    def room(self) -> int:
        return self._size - self.position

    def write(self, data: bytes) -> None:
        """`data` must fit in `room`."""
        row, column = divmod(self.position, self._width)
        ram, width, pitch = self._ram, self._width, self._pitch
        start = self._origin + row * pitch
        first = data[: width - column]
        ram[start + column : start + column + len(first)] = first
        for at in range(len(first), len(data), width):
            start += pitch
            part = data[at : at + width]
            ram[start : start + len(part)] = part
        self.position += len(data)


def noise(size: int) -> bytearray:
    """RAM as it is at power-up."""
    return bytearray(random.Random(size).randbytes(size))

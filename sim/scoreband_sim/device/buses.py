"""`machine.SPI` and `machine.I2C`. Each transfer takes the time that it takes on the wire."""

from scoreband_sim.device import protocol
from scoreband_sim.device.link import link
from scoreband_sim.device.pins import Pin, chip_pin, pin_number
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband_sim.device.link import Bytes

_APB_HZ = 80_000_000
_IOMUX_PINS = {1: (14, 13, 12), 2: (18, 23, 19)}  # SCK, MOSI, MISO.
_ENODEV = 19


class SPI:
    MSB, LSB = 0, 1

    def __init__(
        self,
        bus: int,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: "Pin | int | None" = -1,
        mosi: "Pin | int | None" = -1,
        miso: "Pin | int | None" = -1,
    ) -> None:
        if bus not in _IOMUX_PINS:
            raise ValueError(f"SPI({bus}) doesn't exist")
        divisor = max(1, _APB_HZ // baudrate)
        if _APB_HZ // divisor - baudrate > baudrate - _APB_HZ // (divisor + 1):
            divisor += 1
        self._hertz = _APB_HZ // divisor
        pins = [
            None if pin is None else default if pin == -1 else pin_number(pin)
            for pin, default in zip((sck, mosi, miso), _IOMUX_PINS[bus])
        ]
        direct = tuple(pins[:2]) == _IOMUX_PINS[bus][:2]
        soc.call("spi", self._hertz, polarity * 2 + phase, direct, *pins)

    @emulated
    def write(self, data: "Bytes") -> None:
        if not len(data):
            raise ValueError("buffer too short")
        soc.now += len(data) * 8_000_000 // self._hertz
        chip_pin.good_until = 0
        link.send(protocol.SPI_WRITE, soc.now, 0, data)


class I2C:
    def __init__(
        self,
        bus: int = 0,
        *,
        scl: "Pin | int" = 18,
        sda: "Pin | int" = 19,
        freq: int = 400_000,
        timeout: int = 50_000,
    ) -> None:
        self._hertz = freq
        soc.call("i2c", freq, pin_number(sda), pin_number(scl))

    def scan(self) -> list[int]:
        return [address for address in range(0x08, 0x78) if self._exchange(address, b"", 0)]

    def writeto(self, address: int, data: "Bytes") -> int:
        self._transfer(address, data, 0)
        return len(data)

    @emulated
    def writevto(self, address: int, parts: "Iterable[Bytes]") -> int:
        return self.writeto(address, b"".join(bytes(part) for part in parts))

    def writeto_mem(self, address: int, register: int, data: "Bytes") -> None:
        self.writevto(address, (bytes([register]), data))

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        return self._transfer(address, bytes([register]), count)

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        buffer[:] = self.readfrom_mem(address, register, len(buffer))

    def _transfer(self, address: int, data: "Bytes", count: int) -> bytes:
        reply = self._exchange(address, data, count)
        if not reply:
            raise OSError(_ENODEV)
        return reply[1:]

    @emulated
    def _exchange(self, address: int, data: "Bytes", count: int) -> bytes:
        soc.now += (1 + len(data) + count) * 9_000_000 // self._hertz
        link.send(protocol.I2C_TRANSFER, soc.now, address + 256 * count, data)
        return link.receive()

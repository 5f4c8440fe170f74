"""The battery gauge, light sleep and switching off."""

from time import sleep_ms

import esp32
from machine import ADC, Pin, deepsleep, lightsleep
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.drivers.buttons import Buttons
    from scoreband.hardware import Beeper, Display

_EMPTY_MV = const(3300)
_FULL_MV = const(4100)
_SAMPLES = const(4)

_POLL_MS = const(10)
# Ten seconds: a stuck key must not keep the watch on.
_MOST_POLLS_BEFORE_OFF = const(1000)
_POWER_FADE_MS = const(200)


class Battery:
    """One lithium cell, behind a divider that halves its voltage."""

    def __init__(self, gpio: int) -> None:
        self._adc = ADC(Pin(gpio), atten=ADC.ATTN_11DB)

    def millivolts(self) -> int:
        return sum(self._adc.read_uv() for _ in range(_SAMPLES)) * 2 // (_SAMPLES * 1000)

    def percent(self) -> int:
        return max(0, min(100, (self.millivolts() - _EMPTY_MV) * 100 // (_FULL_MV - _EMPTY_MV)))


class Power:
    def __init__(
        self,
        display: "Display",
        buttons: "Buttons",
        beeper: "Beeper",
        hold_gpio: int | None = None,
    ) -> None:
        """`hold_gpio` is the pin that keeps the battery connected, on a board that has one."""
        self._display = display
        self._buttons = buttons
        self._beeper = beeper
        self._hold_gpio = hold_gpio
        self._wake_high = bool(buttons.pressed_level)
        esp32.wake_on_gpio(buttons.pins, self._wake_high)

    def sleep(self, ms: int) -> None:
        buttons = self._buttons
        buttons.scan()
        if buttons.idle and ms > 0:
            lightsleep(ms)
            buttons.scan(slept=True)
        else:
            sleep_ms(min(ms, _POLL_MS))

    def off(self) -> None:
        self._display.light(0)
        # The last picture and sound finish first, and a key still down would wake the watch.
        for _ in range(_MOST_POLLS_BEFORE_OFF):
            self._buttons.poll()
            if not (self._display.poll(False) | self._beeper.poll()) and self._buttons.idle:
                break
            sleep_ms(_POLL_MS)
        self._beeper.play(())
        if self._hold_gpio is not None:
            Pin(self._hold_gpio, Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
            sleep_ms(_POWER_FADE_MS)
        # Still running: the board is on USB, or has no switch.
        a, b, c, *more = self._buttons.pins
        esp32.wake_on_gpio((), self._wake_high)
        esp32.wake_on_ext0(c, self._wake_high)
        # For keys that read low, ext1 means all of them at once, so it can take only one.
        esp32.wake_on_ext1([a, b] + more if self._wake_high else [a], self._wake_high)
        deepsleep()

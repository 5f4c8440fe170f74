from machine import Pin

# On battery the board dies as soon as the power key is let go, unless this pin is high.
# `hold` keeps it high through a reset.
Pin(4, Pin.OUT, value=1, hold=True)  # type: ignore[call-arg]

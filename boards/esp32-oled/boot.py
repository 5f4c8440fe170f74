from machine import Pin

# The buzzer stays silent until the firmware takes its pin.
Pin(27, Pin.OUT, value=0)

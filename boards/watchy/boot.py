from machine import Pin

# A soft reset leaves outputs as they were, and the motor must not run on.
Pin(13, Pin.OUT, value=0)

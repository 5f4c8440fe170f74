"""The ESP32 itself: the child process that runs the firmware, on CPython or MicroPython.

Everything outside the ESP32 (displays, clock chip, keys, power) lives in the parent process,
where it outlasts a reset and where no handler of the firmware's can catch its faults.
"""

"""Measures the shipped firmware on MicroPython, through the emulated pins. See docs/figures.md."""

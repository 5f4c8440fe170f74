"""The desktop window: the watch, and a dartboard beside it during Cricket."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would go to stdout.
os.environ.setdefault("SDL_VIDEO_CENTERED", "1")  # Or the dartboard may open off the screen.

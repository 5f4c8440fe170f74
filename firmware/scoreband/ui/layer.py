"""What the loop knows of a screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App


class Layer:
    game: "Any" = None
    source: "Any" = None  # Code from another module that the screen calls.
    borrowed: "tuple[object, ...]" = ()  # Likewise, but only until the next `refresh`.
    rests = False  # Whether the watch locks and goes dark when left alone.
    holds = ""  # The keys that have a hold; the others act going down.
    must_sleep = False  # The hardware check's, to try light sleep whatever the settings say.
    ticks = False  # Whether it changes as time passes.
    stands_in = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.page = app.painter

    if TYPE_CHECKING:  # What each screen supplies. As stubs that run, they would cost heap.

        def draw(self) -> None: ...

        def press(self, gesture: str) -> None: ...

        def play(self, gesture: str) -> None:
            """On a game's screen, any gesture but the menu's and undo's."""

    def refresh(self) -> None:
        """What the screen shows may have changed."""

    def cover(self) -> None:
        """Another screen is about to take its place on the panel."""
        self.refresh()


class StandIn(Layer):
    """Holds the place of a screen that has been let go."""

    stands_in = True

    def __init__(self, rests: bool) -> None:
        self.rests = rests

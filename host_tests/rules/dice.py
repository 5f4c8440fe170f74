class Dice:
    """Seeded choices that are the same on every interpreter, which `random`'s are not."""

    def __init__(self, seed):
        self._state = seed

    def below(self, count):
        self._state = (self._state * 1103515245 + 12345) % 2**31
        return (self._state >> 8) % count

    def pick(self, choices):
        return choices[self.below(len(choices))]

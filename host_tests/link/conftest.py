from play.conftest import wear, wearer

__all__ = ["wear", "wearer"]

VERSION = "1.0.0"

if __file__.endswith(".mpy"):
    from scoreband.pack import mount

    __path__ = mount(__file__.rpartition("/")[0])  # type: ignore[assignment]

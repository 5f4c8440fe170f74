"""One life of the ESP32, from reset to reset: boot.py, main.py, then the REPL."""

import json

from scoreband_sim.device import modules, protocol, repl, stopwatch
from scoreband_sim.device.console import stdio
from scoreband_sim.device.link import settings
from scoreband_sim.device.soc import soc

_inspection_names: dict[str, object] = {}


def main() -> None:
    modules.install()
    soc.commands["execute"] = _execute
    soc.pause()
    stopwatch.start()
    names: dict[str, object] = {"__name__": "__main__"}
    raw = settings["raw_repl"]
    try:
        if _run_file("boot.py", names) and not raw:
            _mark_main()
            _run_file("main.py", names)
        soc.call("repl")
        raw = repl.serve(names, raw)
    except SystemExit:
        pass
    stdio.write("MPY: soft reboot\n")
    soc.halt("reset", protocol.SOFT_RESET, raw)


@stopwatch.emulated
def _mark_main() -> None:
    soc.trace(protocol.MAIN)


def _run_file(name: str, names: dict[str, object]) -> bool:
    try:
        code = modules.port.start_up_code(name)
        if code:
            exec(code, names)
    except (Exception, KeyboardInterrupt) as error:
        _print(error)
        return False
    return True


def _print(error: BaseException) -> None:
    """A board needs no heap for that."""
    modules.port.with_spare_heap(lambda: modules.print_exception(error))


def _execute(source: str) -> None:
    """Give the parent the value of an expression, or what statements leave in `result`."""
    names = _inspection_names
    names["result"] = None

    def run(text: str) -> None:
        exec(compile(text, "<execute>", "exec"), names)
        result = names.pop("result")
        if isinstance(result, list):  # Item by item, since the heap may have no large piece free.
            soc.call("result", "[]", None)
            for item in result:
                soc.call("item", json.dumps(item))
        else:
            soc.call("result", json.dumps(result), None)

    try:
        try:
            # Only an expression may be run twice.
            modules.port.with_spare_heap(lambda: run(f"result = ({source}\n)"))
        except SyntaxError:
            run(source)
    except (Exception, KeyboardInterrupt) as error:
        soc.call("result", None, modules.port.traceback_text(error))

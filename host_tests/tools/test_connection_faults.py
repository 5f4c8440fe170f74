"""Replies and ports that go wrong."""

import errno
import os
from types import SimpleNamespace

import pytest
import serial

from scoreband_tools.cli import main
from scoreband_tools.connection import Connection
from scoreband_tools.errors import Failure
from scoreband_tools.wire import Wire

DUMP = {"cmd": "dump"}


class ScriptedPort:
    """It greets as a watch does, and gives one answer to everything else."""

    def __init__(self, answer):
        self._answers = {b"state\n": b'{"ok":true}\n', b"info\n": b'{"ok":true,"freeBytes":1}\n'}
        self._other_answer = answer
        self._unread = bytearray()

    def write(self, data):
        self._unread += self._answers.get(data, self._other_answer if data.strip() else b"")

    def read(self, size):
        data = bytes(self._unread[:1000])
        del self._unread[:1000]
        return data


def connection_that_answers(answer):
    return Connection(Wire(ScriptedPort(answer)))


def test_a_reply_of_megabytes_comes_whole_with_progress():
    line = b'{"ok":true,"games":"' + b"x" * 5_000_000 + b'"}'
    pieces = []
    connection = connection_that_answers(line + b"\r\n")
    assert connection.request_line(DUMP, pieces.append) == line
    assert b"".join(pieces) == line + b"\r\n" and len(pieces) > 1000


def test_log_lines_before_a_reply_are_passed_over():
    connection = connection_that_answers(b'E (31) gpio: no pull-up\r\n\xff\n{"ok":true}\n')
    assert connection.request(DUMP) == {"ok": True}


@pytest.mark.parametrize(
    "answer, message",
    [
        (b'{"ok":false,"error":"no game is open"}\n', "^no game is open$"),
        (b"", "stopped answering"),
        (b'{"ok":true,"games":[{"a":1}', "stopped answering"),
        (b'{"ok":true,"games":[{"a":1}ets Jul 29 2019\r\nrst:0x1\r\n', "restarted in mid-reply"),
        (b"MemoryError\r\nMPY: soft reboot\r\n", "restarted before it replied"),
        (b'{"ok":tr\xff}\n', "garbled"),
    ],
)
def test_a_reply_that_goes_wrong_gives_the_cause(answer, message):
    with pytest.raises(Failure, match=message):
        connection_that_answers(answer).request_line(DUMP)


def test_a_clock_that_cannot_be_set_is_only_a_warning(capsys):
    connection_that_answers(b'{"ok":false,"error":"the flash is full"}\n').set_clock()
    assert "clock was not set: the flash is full" in capsys.readouterr().err


def usb_port(device, location, vid=0x1A86, pid=0x55D4):
    return SimpleNamespace(device=device, location=location, vid=vid, pid=pid)


def only_line_of_failure(capsys, *words):
    assert main(list(words)) == 1
    output = capsys.readouterr()
    assert not output.out and output.err.count("\n") == 1
    return output.err


@pytest.mark.parametrize("command", [["info"], ["install", "--board", "watchy"]])
@pytest.mark.parametrize(
    "ports, advice",
    [
        ([usb_port("/none/mouse", "1-1", 0x046D, 0xC077)], "no watch found: plug it in"),
        ([usb_port("/none/a", "1-1"), usb_port("/none/b", "1-2")], "(/none/a, /none/b): choose"),
        ([usb_port("/none/wch", "1-1"), usb_port("/none/a", "1-1")], "there is no port /none/wch"),
    ],
)
def test_finding_the_port(monkeypatch, capsys, command, ports, advice):
    monkeypatch.setattr("scoreband_tools.ports.comports", lambda: ports)
    assert advice in only_line_of_failure(capsys, *command)


@pytest.mark.parametrize(
    "error, advice",
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "join its group"),
        (serial.SerialException("could not open port: PermissionError(13, 'denied')"), "is busy"),
    ],
)
def test_a_port_that_will_not_open(monkeypatch, capsys, error, advice):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr("serial.serial_for_url", refuse)
    assert advice in only_line_of_failure(capsys, "info", "--port", "/none/port")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_port_that_another_program_has(capsys):
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as port:
        assert "is busy: close" in only_line_of_failure(capsys, "info", "--port", port.name)
    for end in ends:
        os.close(end)


@pytest.mark.parametrize(
    "words, advice", [(["--port", "bogus://x"], "is not a port"), (["--flash", "x"], "with --sim")]
)
def test_arguments_that_name_no_watch(capsys, words, advice):
    assert advice in only_line_of_failure(capsys, "info", *words)

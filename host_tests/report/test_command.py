import pytest

from report.samples import edited, report_of
from scoreband_tools import cli


def refusal(capsys, dump, output):
    assert cli.main(["report", str(dump), "-o", str(output)]) == 1
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert not printed.out
    return line


def test_an_unknown_ending_is_refused(capsys, worked, tmp_path):
    assert "must end in .html or .csv" in refusal(capsys, worked, tmp_path / "season.pdf")
    assert not list(tmp_path.iterdir())


def test_the_dump_is_never_overwritten(capsys, worked, tmp_path):
    dump = tmp_path / "season.csv"
    dump.write_bytes(worked.read_bytes())
    assert "is the dump itself" in refusal(capsys, dump, dump)
    assert dump.read_bytes() == worked.read_bytes()


@pytest.mark.parametrize(
    "change, cause",
    [
        (lambda dump: dump.update(format=2), "newer"),
        (lambda dump: dump["settings"].update(utcOffsetMin=10**30), "utcOffsetMin"),
        (lambda dump: dump["games"][4]["darts"][0].update(player=9), "darts[0].player"),
        (lambda dump: dump["games"][0]["points"].pop(), "points"),
    ],
)
def test_a_bad_dump_leaves_the_old_report(capsys, worked, tmp_path, change, cause):
    report = tmp_path / "season.html"
    report.write_text("old")
    assert cause in refusal(capsys, edited(worked, tmp_path / "dump.json", change), report)
    assert report.read_text() == "old"


def test_a_terminals_capture_gives_the_same_page(worked, tmp_path):
    capture = tmp_path / "capture.txt"
    capture.write_bytes(b"dump\r\n" + worked.read_bytes() + b"\r\n")
    assert report_of(capture, ".HTML").read_bytes() == report_of(worked, ".html").read_bytes()

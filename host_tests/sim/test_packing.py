"""What `packing` joins, the firmware's `Pack` must find."""

import gc
import stat

import pytest

from scoreband.pack import Pack
from scoreband_sim import image, packing

FILES = {"/app.mpy": b"first", "/ui/menu.mpy": bytes(range(256)), "/ui/fonts/text.bin": b"z"}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setattr(gc, "mem_alloc", lambda: 0, raising=False)
    (tmp_path / "pack").write_bytes(packing.join(FILES))
    return Pack(str(tmp_path / "pack"))


def test_each_member_reads_back_in_any_order(pack):
    for path, content in reversed(FILES.items()):
        buffer = bytearray(len(content))
        pack.open(path, "rb").readinto(buffer)
        assert buffer == content


def test_a_member_seeks_from_its_own_start(pack):
    member, buffer = pack.open("/ui/menu.mpy", "rb"), bytearray(2)
    member.seek(100)
    member.readinto(buffer)
    assert list(buffer) == [100, 101]


def test_files_folders_and_absent_paths_are_told_apart(pack):
    assert stat.S_ISREG(pack.stat("/ui/menu.mpy")[0])
    assert stat.S_ISDIR(pack.stat("/ui")[0])
    with pytest.raises(OSError):
        pack.stat("/ui/menu.py")


def test_paths_with_one_key_are_refused(monkeypatch):
    monkeypatch.setattr(packing, "key", lambda path: path[:4].ljust(4).encode())
    with pytest.raises(ValueError, match="same key"):
        packing.join({"/menu.mpy": b"1", "/men.mpy": b"2"})


def test_spans_are_the_index_and_then_each_member():
    joined = packing.join(FILES)
    index, *members = (joined[start:end] for start, end in packing.spans(joined))
    assert members == list(FILES.values())
    assert index + b"".join(members) == joined


def test_a_head_cut_anywhere_gives_only_true_spans():
    joined = packing.join(FILES)
    whole = packing.spans(joined)
    for end in range(len(joined)):
        found = packing.spans(joined[:end])
        assert found == whole[: len(found)]


def test_the_firmwares_index_fits_in_the_head_that_the_installer_reads(board):
    joined = image.compiled(board)[image.PACK_PATH]
    assert packing.spans(joined[: packing.MOST_HEAD_BYTES])[-1][1] == len(joined)

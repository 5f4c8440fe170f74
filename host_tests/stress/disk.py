"""The files in a snapshot of the flash, reached as a computer would: with the watch off."""

from dataclasses import replace

import littlefs

from scoreband_sim.device.protocol import BLOCK_BYTES

# As MicroPython mounts it. The cache's size decides which files are kept in their folder's log.
_GEOMETRY = {"block_size": BLOCK_BYTES, "read_size": 32, "prog_size": 32, "cache_size": 128}
DATA_FOLDERS = ("data", "live", "games", "damaged")


class Disk:
    def __init__(self, snapshot):
        self._snapshot = snapshot
        blocks = len(snapshot.image) // BLOCK_BYTES
        context = littlefs.UserContext(buffer=bytearray(snapshot.image))
        self.fs = littlefs.LittleFS(context, block_count=blocks, mount=False, **_GEOMETRY)
        self.fs.mount()

    def snapshot(self):
        return replace(self._snapshot, image=bytes(self.fs.context.buffer))

    def files(self, *folders):
        """Each path and its content."""
        present = [name for name in folders or DATA_FOLDERS if name in self.fs.listdir("/")]
        return {
            f"{folder}/{name}": self.read(f"{folder}/{name}")
            for top in present
            for folder, _, names in self.fs.walk(top)
            for name in names
        }

    def read(self, path):
        with self.fs.open(path, "rb") as file:
            return file.read()

    def write(self, path, content):
        """None removes the file."""
        if content is None:
            self.fs.remove(path)
        else:
            self.fs.makedirs(path.rpartition("/")[0], exist_ok=True)
            with self.fs.open(path, "wb") as file:
                file.write(content)

    def free_bytes(self):
        return (self.fs.block_count - self.fs.used_block_count) * BLOCK_BYTES


def start_with(watch, snapshot, files):
    """Starts the watch from a snapshot in which these files are changed."""
    disk = Disk(snapshot)
    for path, content in files.items():
        disk.write(path, content)
    watch.restore(disk.snapshot())
    watch.cut()

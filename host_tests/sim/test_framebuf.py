SCRIBBLE = """
import framebuf, hashlib, binascii
FORMATS = (framebuf.RGB565, framebuf.MONO_VLSB, framebuf.MONO_HLSB, framebuf.MONO_HMSB)
seed = 1

def pick(low, high):
    global seed
    seed = seed * 48271 % 2147483647
    return low + seed % (high - low + 1)

def make(width, height):
    data = bytearray(pick(0, 255) for _ in range(2 * (width + 7) * (height + 7)))
    return data, framebuf.FrameBuffer(memoryview(data), width, height, FORMATS[pick(0, 3)])

result = []
for _ in range(150):
    data, target = make(pick(1, 27), pick(1, 19))
    sheet = make(pick(1, 12), pick(1, 50))[1]
    palette = make(2, 1)[1]
    seen = []
    for _ in range(6):
        x, y, color = pick(-6, 20), pick(-6, 14), pick(0, 1) * pick(0, 65535)
        step = pick(0, 30)
        if step == 0:
            target.fill(color)
        elif step < 6:
            target.fill_rect(x, y, pick(-1, 30), pick(-1, 20), color)
        elif step < 8:
            target.hline(x, y, pick(0, 30), color)
            target.vline(y, x, pick(0, 30), color)
        elif step < 12:
            target.pixel(x, y, color)
            seen.append(target.pixel(y, x))
        elif step < 18:
            target.blit(sheet, x, y, pick(-1, 1))
        else:
            mono = framebuf.FrameBuffer(data[:] + bytes(400), 11, 60, FORMATS[pick(1, 3)])
            key = (-1, palette.pixel(0, 0), palette.pixel(1, 0))[pick(0, 2)]
            target.blit(mono, x, pick(-60, 5), key, palette)
    result.append([seen, binascii.hexlify(hashlib.sha256(data).digest()[:6]).decode()])
"""


def test_random_drawing_matches_the_real_module(bare_watch):
    assert bare_watch().execute(SCRIBBLE) == bare_watch(micropython=True).execute(SCRIBBLE)


def test_a_buffer_that_is_too_small_is_refused(bare_watch, micropython):
    source = """
import framebuf
result = []
for size in 12, 11:
    try:
        framebuf.FrameBuffer(bytearray(size), 9, 6, framebuf.MONO_HLSB)
    except ValueError:
        result.append(size)
"""
    assert bare_watch(micropython=micropython).execute(source) == [11]

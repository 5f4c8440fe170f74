"""What crosses the pipes, and the figures that both sides need.

The parent sends frames: a length, then that many bytes. The child sends records: a header of
kind, time in microseconds, a number and a length, then that many bytes.
"""

FRAME = "<I"
FRAME_BYTES = 4
HEADER = "<BqiI"
HEADER_BYTES = 17

CALL = 0  # JSON: a name and its arguments.
PAUSE = 1  # COUNTS since the last pause. The child now waits for commands.
PIN_WRITE = 2  # The number is pin * 2 + level.
PIN_ASK = 3  # The number is a pin that a chip drives. The reply is PIN_ANSWER.
SPI_WRITE = 4
I2C_TRANSFER = 5  # The number is address + 256 * bytes to read. An empty reply is a NACK.
SERIAL_WRITE = 6
TRACE = 7  # The number is an index into TRACED + 8 * a value.

COUNTS = "<qqqqq"  # Microseconds asleep; serial bytes read; flash reads, programs and erases.
PIN_ANSWER = "<Bq"  # The level, and the time until which it stays so if nothing is written.

TRACED = ("main", "wake", "pin", "serial in", "read", "program", "erase")
MAIN, WAKE, PIN_READ, SERIAL_READ, FLASH_READ, FLASH_PROGRAM, FLASH_ERASE = range(7)

NEVER = 1 << 60
SERIAL_BYTE_US = 87  # Ten bits at 115,200 baud.
BLOCK_BYTES = 4096
EPOCH_2000 = 946_684_800
PWRON_RESET, HARD_RESET, WDT_RESET, DEEPSLEEP_RESET, SOFT_RESET = range(1, 6)

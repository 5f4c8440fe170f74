def test_bytes_pass_both_ways_unchanged(bare_watch, micropython):
    watch = bare_watch(micropython=micropython)
    watch.read()
    data = bytes(range(4, 256)) * 4
    watch.write(data)
    watch.run(200)
    watch.order("board.serial.write(app.received)")
    assert watch.read() == data

import threading

from macroscope_desktop.storage.writer import Writer


def test_jobs_run_in_order_and_the_latest_of_a_kind_wins(store):
    writer, gate, done = store.writer, threading.Event(), []
    writer.do("slow disk", gate.wait)
    writer.do("save", lambda: done.append("old save"))
    writer.do("picture", lambda: done.append("picture"))
    writer.do("save", lambda: done.append("save that needs the picture"))
    gate.set()
    assert writer.flush()
    assert done == ["picture", "save that needs the picture"]


def test_trouble_is_told_once_and_the_latest_bytes_land_when_it_ends(data, store, disk, troubles):
    disk.fill()
    for text in (b"first", b"second"):
        store.writer.write(data / "file", text)
        assert not store.writer.flush()
    assert troubles == [store.writer.trouble] == ["The disk is full."]
    disk.mend()
    assert store.writer.flush()
    assert (data / "file").read_bytes() == b"second"
    assert troubles == ["The disk is full.", ""]


def test_a_job_that_raises_stops_no_other(data, store):
    store.writer.do("bad", lambda: 1 / 0)
    store.writer.write(data / "file", b"fine")
    assert not store.writer.flush()
    assert (data / "file").read_bytes() == b"fine"
    assert "ZeroDivisionError" in store.writer.trouble


def test_a_listener_that_raises_stops_nothing():
    writer, done = Writer(lambda _: 1 / 0), threading.Event()
    writer.do("bad", lambda: 1 / 0)
    writer.do("good", done.set)
    assert done.wait(10)

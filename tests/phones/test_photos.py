"""Photos on their way from a phone into the inbox."""

import asyncio

import pytest

from macroscope_desktop.decks import limits
from macroscope_desktop.phones.inbox import Inbox, file_name
from tests.phones.wire import room, until, with_qt


@pytest.fixture
def scratch(tmp_path, qapp):
    (folder := tmp_path / "scratch").mkdir()
    return folder


def kept(scratch):
    return [path for path in scratch.glob("*/**/*") if path.is_file() or not any(path.iterdir())]


async def begin_upload(link, size, data=b""):
    reader, writer = await asyncio.open_connection(*link.listener.getsockname())
    head = (
        f"POST /photo?id=1&name=dog.jpg HTTP/1.1\r\nHost: {link.host}\r\nKey: {link.key}\r\n"
        f"Origin: http://{link.host}\r\nContent-Length: {size}\r\n\r\n"
    )
    writer.write(head.encode() + data)
    return reader, writer


@with_qt
async def test_photos_are_taken_once_and_only_while_they_are_asked_for(scratch):
    async with room() as here:
        phone = await here.visit()
        assert await phone.post_photo(b"x") == (409, "First press “Send photos” on the computer.")
        here.hub.take_photos(inbox := Inbox(scratch / "inbox"))
        assert (await phone.post_photo(b"x", Key="wrong"))[0] == 403
        for sent_id in "aab":
            assert (await phone.post_photo(b"whole", "../../cat.jpg", sent_id))[0] == 204
        await until(lambda: phone.view.get("add") == "Add 2 photos")
        assert sorted(inbox.close()) == sorted(kept(scratch))
        assert [(p.name, p.read_bytes()) for p in kept(scratch)] == [("cat.jpg", b"whole")] * 2
        assert (await phone.post_photo(b"late"))[0] == 409
        inbox.discard()
        assert not any(scratch.iterdir())


@pytest.mark.parametrize("ending", ["the phone goes", "it stalls", "the sheet closes", "off"])
@with_qt
async def test_a_broken_upload_leaves_nothing(scratch, monkeypatch, ending):
    if ending == "it stalls":
        monkeypatch.setattr("macroscope_desktop.phones.server._STALLED_SECONDS", 0.05)
    async with room() as here:
        here.hub.take_photos(inbox := Inbox(scratch / "inbox"))
        reader, writer = await begin_upload(here.hub.link, 300_000, b"x" * 100_000)
        if ending == "it stalls":
            assert b"408" in await reader.readline()
        else:
            await until(lambda: any(path.is_file() for path in kept(scratch)))
        if ending == "the sheet closes":
            inbox.discard()
            writer.write(b"x" * 200_000)
            assert b"409" in await reader.readline()
        elif ending == "off":
            here.hub.turn_off()
        writer.close()
        await until(lambda: not inbox.arriving)
        assert inbox.count == 0 and kept(scratch) == []
        inbox.discard()


@with_qt
async def test_past_the_imports_limits_it_is_refused_before_it_is_read(scratch, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 1)
    async with room() as here:
        here.hub.take_photos(inbox := Inbox(scratch / "inbox"))
        reader, writer = await begin_upload(here.hub.link, limits.FILE_BYTES + 1)
        assert b"409" in await reader.readuntil(b"256 MB at most")
        writer.close()
        phone = await here.visit()
        assert [(await phone.post_photo(b"x"))[0] for _ in range(2)] == [204, 409]
        inbox.discard()


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("Zoë’s cat.HEIC", "Zoë’s cat.HEIC"),
        ("..", "IMG"),
        ("C:\\a/b\0.jpg", "C  a b .jpg"),
        ("con.jpg", "_con.jpg"),
        ("é" * 500 + ".jpg", "é" * 98 + ".jpg"),
    ],
)
def test_a_files_name_is_never_a_path(sent, name):
    assert file_name(sent) == name


@with_qt
async def test_one_phone_cannot_cut_off_another_between_two_photos(scratch):
    async with room() as here:
        here.hub.take_photos(inbox := Inbox(scratch / "inbox"))
        sender, hasty, added = await here.visit(page="a"), await here.visit(page="b"), []
        here.hub.photos_sent.connect(lambda: added.append(inbox.count))
        await sender.post_photo(b"1", query={"page": "a", "more": ""})
        await hasty.say("add-photos")
        assert await until(lambda: hasty.refused) == ["Photos are still arriving."]
        await sender.post_photo(b"2", query={"page": "a"})
        await hasty.say("add-photos")
        assert await until(lambda: added) == [2]
        inbox.discard()

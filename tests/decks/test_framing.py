import json
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from macroscope_desktop.cli import main
from macroscope_desktop.decks import cropping, photos
from macroscope_desktop.decks.cards import Crop, CropBy, Kind, Look, Subject
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.subjects import framing, model, regions
from tests.decks import stand_in
from tests.decks.family import SAMPLES, saved
from tests.decks.stand_in import COAT, SKIN, meadow, person, thing


@pytest.fixture
def deck_of(add):
    return lambda *pictures: add({f"{n}.jpg": saved(p) for n, p in enumerate(pictures)}).deck


def framed(library, deck, **options):
    framing.frame_queued(library, deck.id, **{"map_view": stand_in.map_view, **options})
    return library.deck(deck.id).cards


def in_pixels(crop):
    return crop.x * 600, crop.y * 400, crop.side * 400


def seen(card, look):
    face = face_in_look(card, 200, look)
    return np.asarray(
        Image.frombytes("RGB", (200, 200), bytes(face.constBits()), "raw", "BGRX"), int
    )


def test_a_thing_or_a_whole_person_fills_the_card(library, deck_of):
    cross, somebody, scene = framed(library, deck_of(thing(), person(1), meadow(2)))
    assert [c.subject.kind for c in (cross, somebody, scene)] == ["thing", "person", "scene"]
    assert in_pixels(cross.crop) == pytest.approx((480, 280, 140), abs=10)
    assert in_pixels(somebody.crop) == pytest.approx((175, 225, 350), abs=20)
    assert scene.crop == photos.auto_crop(replace(scene, subject=None))


def shown(card, box):
    return regions.share_inside(box, regions.square(*in_pixels(card.crop)))


def test_what_a_person_is_doing_stays_on_the_card(library, deck_of):
    picture, kayak, head = meadow(), (200, 250, 480, 290), (325, 170, 355, 205)
    pen = ImageDraw.Draw(picture)
    pen.rectangle(kayak, COAT)
    pen.rectangle((320, 200, 360, 250), COAT)
    pen.ellipse(head, SKIN)
    [card] = framed(library, deck_of(picture))
    assert card.subject.kind is Kind.PERSON and shown(card, kayak) == shown(card, head) == 1


@pytest.mark.parametrize("left", range(260, 520, 40))
def test_no_second_face_is_cut_through(library, deck_of, left):
    picture, second = person(), (left, 100, left + 45, 150)
    ImageDraw.Draw(picture).ellipse(second, SKIN)
    [card] = framed(library, deck_of(picture))
    assert shown(card, (115, 80, 165, 140)) == 1 and shown(card, second) in (0, 1)


def test_the_head_stays_when_a_tall_photo_cannot_be_kept_whole(library, deck_of):
    [card] = framed(library, deck_of(person().crop((60, 0, 260, 400))))
    top, bottom = (card.crop.y * 400 + way * card.crop.side * 100 for way in (-1, 1))
    assert top < 70 and bottom > 200 and card.crop.side <= 1


def test_a_face_on_a_thing_does_not_draw_the_crop_into_a_speck(library, deck_of):
    picture, pumpkin = meadow(), (200, 100, 420, 300)
    ImageDraw.Draw(picture).ellipse(pumpkin, COAT)
    ImageDraw.Draw(picture).ellipse((250, 160, 295, 205), SKIN)
    speck = meadow(1, (1200, 800))
    ImageDraw.Draw(speck).ellipse((600, 400, 660, 450), COAT)
    whole, tiny = framed(library, deck_of(picture, speck))
    assert shown(whole, pumpkin) == 1 and tiny.crop.side >= 0.25


def test_a_head_that_an_earlier_release_framed_is_framed_again_on_request(library, deck_of):
    deck, head = deck_of(person()), Subject(Kind.PERSON, Crop(0.23, 0.27, 0.3))
    assert library.update_entries(deck.id, lambda entry: entry.framed(head)).cards[0].can_be_framed
    library.queue_framing(deck.id)
    [card] = framed(library, deck)
    assert card.crop.side > 0.8 and not card.can_be_framed


def test_a_turned_card_is_framed_on_the_same_spot(library, deck_of):
    deck = deck_of(thing())
    library.update_card(deck.id, photos.turned(deck.cards[0], 1))
    [card] = framed(library, deck)
    assert in_pixels(photos.turned(card, -1).crop) == pytest.approx((480, 280, 140), abs=10)
    assert seen(card, Look.COLOUR)[100, 100] == pytest.approx(COAT, abs=12)


def test_a_crop_set_by_hand_stays_even_if_it_is_set_meanwhile(library, deck_of):
    deck, mine = deck_of(thing(), thing(1)), Crop(0.3, 0.3, 0.5)
    library.update_card(deck.id, replace(deck.cards[0], crop=mine))

    def crop_the_other(done, total):
        library.update_card(deck.id, replace(deck.cards[1], crop=mine))

    library.queue_framing(deck.id)
    assert [card.crop for card in framed(library, deck, progress=crop_the_other)] == [mine, mine]
    assert library.queue_framing(deck.id).queued == 0


def test_a_name_typed_meanwhile_keeps_the_new_crop(library, deck_of):
    deck = deck_of(thing())
    [before], [after] = deck.cards, framed(library, deck)
    named = library.update_card(deck.id, replace(before, answers=("cross",)), before=before)
    assert named.cards == (replace(after, answers=("cross",)),)


def test_it_stops_when_cancelled_and_resumes_with_the_rest(library, deck_of):
    deck, cancel, steps = deck_of(*map(thing, range(3))), Event(), []
    cancel.set()
    assert [bool(c.subject) for c in framed(library, deck, cancel=cancel)] == [True, False, False]
    cards = framed(library, deck, progress=lambda *step: steps.append(step))
    assert all(card.subject for card in cards) and steps == [(0, 2), (1, 2), (2, 2)]


def test_an_older_deck_is_framed_on_request_but_for_its_hand_set_crops(library, deck_of):
    on_white = Image.new("RGB", (600, 400), "white")
    on_white.paste(thing().crop((400, 200, 560, 360)), (50, 50))
    deck = deck_of(thing(), on_white, thing(1))
    path = Path(deck.cards[0].image).with_name("deck.json")
    stored = json.loads(path.read_bytes())
    for entry in stored["cards"]:
        del entry["crop_by"], entry["queued"]
    stored["cards"][1]["crop"]["side"] = cropping.subject_crop(on_white, 0.9).side
    stored["cards"][2]["crop"]["x"] += 0.013
    path.write_text(json.dumps(stored))
    assert not any(card.subject for card in framed(library, deck))
    library.queue_framing(deck.id)
    cards = framed(library, deck)
    assert [card.crop_by for card in cards] == [CropBy.APP, CropBy.APP, CropBy.HAND]
    assert cards[2].crop == Crop(**stored["cards"][2]["crop"])


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (1600, 3), (20, 20), (1600, 120)])
def test_odd_shapes_are_framed_and_drawn(library, deck_of, size):
    [card] = framed(library, deck_of(thing().crop((400, 200, 560, 360)).resize(size)))
    assert card.subject and all(seen(card, look).any() for look in Look)


def test_a_damaged_picture_does_not_hold_up_the_rest(library, deck_of):
    deck = deck_of(thing(), thing(1))
    Path(deck.cards[0].image).write_bytes(b"torn")
    assert [bool(card.subject) for card in framed(library, deck)] == [False, True]
    assert library.deck(deck.id).queued == 0


def test_a_photo_is_shaded_in_the_lines_look(library, deck_of):
    [card] = framed(library, deck_of(thing()))
    shaded = seen(card, Look.SHADED)
    assert (shaded[..., 0] == shaded[..., 2]).all() and (seen(card, Look.LINES) == shaded).all()


def test_a_drawing_keeps_its_crop(library, add):
    drawing = Image.new("RGB", (600, 400), "white")
    ImageDraw.Draw(drawing).ellipse((100, 100, 300, 300), outline=COAT, width=6)
    deck = add({"ring.png": saved(drawing, "PNG")}).deck
    [card] = framed(library, deck)
    assert (card.subject.kind, card.crop) == (Kind.DRAWING, deck.cards[0].crop)


def test_a_deck_file_keeps_the_subjects(library, deck_of, tmp_path):
    deck = deck_of(thing())
    [card] = framed(library, deck)
    library.export(deck.id, tmp_path / "sent.macrodeck")
    copy = import_pictures(library, [tmp_path / "sent.macrodeck"]).deck
    assert (replace(copy.cards[0], image=card.image), copy.queued) == (card, 0)


def test_the_command_frames_a_deck_or_says_how_to_get_the_model(deck_of, monkeypatch, capsys):
    deck = deck_of(thing(), thing(1))
    assert main(["deck", "frame", deck.id]) == 1
    assert "macroscope model fetch" in capsys.readouterr().err
    monkeypatch.setattr(model, "find", lambda: Path("model"))
    monkeypatch.setattr(framing, "Mapper", lambda: stand_in.map_view)
    assert [main(["deck", "frame", deck.id]) for _ in range(2)] == [0, 0]
    assert capsys.readouterr().out == "2 pictures were framed.\n0 pictures were framed.\n"


def test_a_stored_sample_keeps_its_subject_and_shows_it_plain(library):
    [card] = import_pictures(library, [SAMPLES / "deck-1-framed.macrodeck"]).deck.cards
    assert (card.subject.kind, card.crop_by) == (Kind.THING, CropBy.APP)
    assert (seen(card, Look.COLOUR) == seen(replace(card, subject=None), Look.COLOUR)).all()


def test_a_lack_of_memory_leaves_the_card_waiting(library, deck_of, monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    deck = deck_of(thing())
    monkeypatch.setattr(Image, "open", exhausted)
    with pytest.raises(MemoryError):
        framed(library, deck)
    assert library.deck(deck.id).queued == 1

"""An export reads the same however mail wraps, cuts or quotes it. Only a name is left in doubt."""

import json
import random
from functools import cache

import pytest

from cascadia import Game, GameError, Seat
from cascadia.formats.exports import open_game, read_export
from cascadia.formats.packed import pack
from cascadia.formats.record import to_record
from tests.formats import mail
from tests.tables import FIXTURES
from tools.random_play import play_randomly

NAMES = (
    "Aki van der Berg",
    "さくら🦊 森",
    'a "b" \\"c\\',
    "Wolfeschlegelsteinhausen Bergerdorff III",
)
WIDTHS = [1, 2, 3, 5, 8, 11, 40, 72, 76, 998]


@cache
def sample(form):
    seats = [Seat(name=name) for name in NAMES]
    going = Game.new(seats, deal=20261225, rules="rulebook", house=["ring-gaps"])
    finished = Game.new(deal=8)
    going.id, finished.id = "0a1b2c3d4e5f", "f5e4d3c2b1a0"
    play_randomly(going, random.Random(0), 30)
    play_randomly(finished, random.Random(3))
    notes = {
        "updated": 1798169511351,
        "tags": {
            "daily": {"date": "2026-12-25", "late": False, "levels": {"hard": 101}},
            "rivals": [{"id": finished.id, "total": 83, "packed": pack(finished)}],
            "fromLater": {"Marks": [-1, 2.5, 1e-7, None], "kind": "a-new-mode"},
        },
    }
    if form == "one game":
        return json.dumps(to_record(going) | notes, ensure_ascii=False, indent=1).encode()
    games = [
        {"version": 1, **notes, "record": to_record(going), "draft": {"cell": [-1, 12]}},
        {"version": 1, "updated": 1798169510087, "tags": {}, "packed": pack(finished)},
    ]
    settings = {"version": 1, "theme": "dark", "sound": False, "setup": None}
    export = {"format": "mossmori-export", "version": 1, "settings": settings, "games": games}
    text = json.dumps(export, ensure_ascii=form == "escaped", separators=(",", ":"))
    return text.replace('{"version":1,"updated"', '\n{"version":1,"updated"').encode()


def read(data):
    """All that an import would store, and apart from that the names."""
    contents, names = read_export(data), []
    for entry in contents["games"]:
        record = entry["game"] = to_record(open_game(entry["game"]))
        names += [seat.pop("name") for seat in record["seats"]]
    return contents, names


@cache
def clean(form):
    return read(sample(form))


def letters(names):
    return [
        "".join(name.split()).replace(">", "").replace("|", "").replace("!", "") for name in names
    ]


def check(data, form, journey=None):
    contents, names = read(data)
    assert contents == clean(form)[0], journey
    assert letters(names) == letters(clean(form)[1]), journey
    return names


def test_the_samples_hold_every_kind_of_step():
    steps = clean("one game")[0]["games"][0]["game"]["steps"]
    assert {step.split()[0] for step in steps} == {"take", "draw", "replace", "redraw"}


@pytest.mark.parametrize("wrap", mail.WRAPS, ids=lambda wrap: wrap.__name__)
@pytest.mark.parametrize("form", ["everything", "one game", "escaped"])
def test_every_wrap_at_every_width(form, wrap):
    for width in WIDTHS:
        check(wrap(sample(form), width), form, width)


@pytest.mark.parametrize("wrap", [mail.fold, mail.fold_at_spaces, mail.fmt, mail.flowed_with_delsp])
@pytest.mark.parametrize("margin", ["", "> > "])
def test_names_too_survive_one_plain_wrap(wrap, margin):
    for width in range(20, 81, 10):
        data = mail.quoted(wrap(sample("everything"), width), margin)
        assert check(data, "everything") == clean("everything")[1], width


def journey(seed):
    """Up to three rounds of wrapping and quoting, and then the mail's own form."""
    rng = random.Random(seed)
    form = rng.choice(["everything", "one game", "escaped"])
    data, told = b'Aki wrote:\nMy "games" [2]:\n\n' + sample(form) + b"\n\n-- \nAki\n", [form]
    for _ in range(rng.randint(1, 3)):
        wrap, width = rng.choice(mail.WRAPS), rng.choice([rng.randint(8, 120), 72, 76])
        margin = rng.choice(["", *mail.MARGINS])
        data = mail.quoted(wrap(data, width), margin)
        told += wrap.__name__, width, margin
    if rng.random() < 0.2:
        told.append(margin := rng.choice(mail.RARE_MARGINS))
        data = mail.quoted(data, margin)
    if rng.random() < 0.3:
        told += "quoted-printable", (margin := rng.choice(["", "", "> "]))
        data = mail.quoted(mail.quoted_printable(data), margin)
    return data.replace(b"\n", rng.choice([b"\n", b"\r\n"])), form, told


def test_any_journey_through_mail():
    for seed in range(100):
        check(*journey(seed))


def test_an_export_after_fold():
    wrapped, plain = (FIXTURES / f"export-{name}" for name in ("wrapped.txt", "clean.json"))
    assert read(wrapped.read_bytes()) == read(plain.read_bytes())


@pytest.mark.parametrize("wrap", mail.WRAPS, ids=lambda wrap: wrap.__name__)
def test_a_packed_game_alone_and_an_export_quoted_once_more(wrap):
    packed = pack(play_randomly(Game.new(deal=8), random.Random(3)))
    data = mail.quoted(wrap(mail.quoted(mail.fold(packed.encode(), 50), "> "), 30), "> ")
    assert pack(open_game(read_export(data)["games"][0]["game"])) == packed
    check(wrap(json.dumps(sample("everything").decode()).encode(), 72), "everything")


def test_a_sentence_in_a_later_version_s_tag_keeps_its_spaces():
    text = sample("everything").replace(b"a-new-mode", b"some words to be kept")
    for width in range(10, 30, 3):
        for wrap in mail.fold, mail.fold_at_spaces, mail.fmt:
            assert read(wrap(text, width))[0] == read(text)[0], width


def test_mending_makes_no_wrong_game_right():
    step = clean("one game")[0]["games"][0]["game"]["steps"][0].encode()
    wrong = sample("everything").replace(step, step.replace(b"draw ", b"draw 1"))
    with pytest.raises(GameError) as caught:
        read(mail.fold(wrong, 7))
    assert (caught.value.key, caught.value.values) == ("wrong-draw", {"step": 1})


def test_an_error_in_a_wrapped_export_names_its_line():
    data = mail.quoted(
        mail.fold(
            (FIXTURES / "export-clean.json").read_bytes().replace(b'"draft":', b'"draft";'), 9
        ),
        "> ",
    )
    with pytest.raises(GameError) as caught:
        read(data)
    line = data[: data.index(b";")].count(b"\n") + 1
    assert (caught.value.key, caught.value.values) == ("not-json", {"line": line})

import textwrap
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote
from zlib import adler32

import pytest

from chaselib import lattice
from chaselib.core import InputError
from chaselib.core.gm import prep
from chaselib.core.storage.documents import FileFormat, parsed, unpacked
from chaselib.core.storage.link_dictionary import DICTIONARY
from tests.support.race import Car

CARS = FileFormat("car", "race", Car)
CAR = Car("z", "Zoë’s <van> 🚐", 12)
LINK = f"https://example.org/book/gm/party.html#{CARS.pack(CAR)}"


@pytest.mark.parametrize(
    "sent",
    [
        LINK,
        f"Here is mine ({LINK}). See you on Friday!",
        f"<{LINK}>",
        f"{LINK}%29.",
        "\r\n> ".join(textwrap.wrap(LINK, 21)),
        "\u200b".join([LINK[:70], LINK[70:]]),
        f"https://example.org/safe?url={quote(LINK, safe='')}&data=05",
    ],
)
def test_a_link_opens_as_chat_apps_pass_it_on(sent):
    assert CARS.read(unpacked(sent)) == CAR


def linked(data):
    return "#open=" + urlsafe_b64encode(zlib.compress(data) + bytes(3)).decode()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-30], "cut short"),
        (LINK[:70] + "zz" + LINK[72:], "damaged|cut short"),
        ("https://example.org/", "holds nothing"),
        (linked(b" " * 20_000_000), "limit of 1 MB"),
        ("#open=" + "A" * 70_000, "30,000 characters"),
        (linked(b"[]"), "not from chaselib"),
        (FileFormat("car", "veil", Car).pack(CAR), "for the game 'veil'"),
        (FileFormat("prepared chase", "race", Car).pack(CAR), "'chaselib-prepared-chase' file"),
        (linked(CARS.dumps(CAR).replace('"version":1', '"version":2').encode()), "newer"),
        (linked(CARS.dumps(CAR).replace(":12", ":-1").encode()), "distance must be from 0"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        CARS.read(unpacked(link))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_saved_it(encoding):
    assert CARS.read(parsed(CARS.dumps(CAR).replace("\n", "\r\n").encode(encoding))) == CAR


def test_the_dictionary_that_links_depend_on_is_unchanged():
    assert adler32(DICTIONARY) == 3241211053


def test_a_fault_deep_in_a_file_says_where_it_is():
    file_format = prep.file_format(lattice.GAME)
    document = file_format.document(
        file_format.record("Run", lattice.GAME.scenarios["ghost-run"].start)
    )
    document["holds"]["start"]["vehicles"][1]["build"]["model"]["armor"] = "thick"
    with pytest.raises(InputError, match=r"armor must .* in start › vehicles 2 › build › model"):
        file_format.read(document)

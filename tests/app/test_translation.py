"""With a made-up language installed, no English is left on any screen. With a real one, every text fits."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

from game import i18n
from game.bots.personas import PERSONAS
from game.rivals.cast import CAST
from game.voyage.ports import PORTS
from tests.app import test_layout
from tests.positions import LONG_NAME
from tests.tours import TOURS, tour

NAMES = [
    *(character.name for character in CAST.values()),
    *(port.name for port in PORTS.values()),
    LONG_NAME,
    "English",
    "Gems & Guilds",
    *(name for persona in PERSONAS.values() for name in (persona.name, *persona.relatives)),
]


def garbled(message):
    return re.sub(r"\{\w*\}|[A-Za-z]", lambda found: found[0] if len(found[0]) > 1 else "ж", message)


@cache
def made_up_catalogue():
    catalogue = Catalog("de", fuzzy=False)
    for _file, _line, message, _notes, context in extract_from_dir(Path(i18n.__file__).parent):
        translation = garbled(message) if isinstance(message, str) else tuple(map(garbled, message))
        catalogue.add(message, message if context == "keys" else translation, context=context)
    return catalogue


@pytest.fixture
def made_up_language(tmp_path, monkeypatch):
    (tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "de" / "LC_MESSAGES" / "messages.mo").open("wb") as file:
        write_mo(file, made_up_catalogue())
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    monkeypatch.setenv("LANGUAGE", "de")
    i18n._catalogue.cache_clear()
    yield
    i18n._catalogue.cache_clear()


@pytest.mark.parametrize("name", TOURS)
def test_every_text_goes_through_gettext(name, launch, made_up_language, no_pictures):
    driver, english = launch(), set()
    for _screen in tour(name, driver):
        assert "ж" in driver.words
        english.update(re.findall("[A-Za-z]{3,}", re.sub("|".join(NAMES), "", driver.words)))
    assert english == set()


@pytest.mark.parametrize("language", i18n.languages()[1:])
@pytest.mark.parametrize("name", TOURS)
def test_every_screen_fits_in_each_language(name, language, launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    test_layout.test_every_screen_fits(launch, name, (1366, 768))
    assert i18n.language() == language

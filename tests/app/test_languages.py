"""The shipped languages: their catalogues, their sentences, their clips, and changing between them."""

import importlib
import re
import string
import time

import pytest
from babel.messages import Catalog

from game import i18n
from game.art.typefaces import undrawable
from game.engine import read_record
from game.session import Session
from game.thinker import Thinker
from game.ui.audio import clip_path
from game.ui.text_entry import TextEntry
from game.voice.battle import BATTLE_LINES
from game.voice.lines import SpokenLine, recordings
from game.words.pieces import gem_name
from tests.driver import RECORDS, sample

LANGUAGES = ["de", "es"]


@pytest.fixture
def tool():
    return lambda name: importlib.import_module(f"build.{name}")


@pytest.fixture(params=sorted({*LANGUAGES, *i18n.languages()[1:]}))
def language(request):
    i18n.set_language(request.param)
    assert i18n.language() == request.param
    return request.param


def test_each_catalogue_is_complete_and_fresh(tool):
    catalogues = tool("languages.catalogues")

    def keys(catalogue):
        return {(each.context, *catalogues.texts(each.id)) for each in catalogues.messages(catalogue)}

    wanted = keys(catalogues.extracted())
    assert set(LANGUAGES) <= set(catalogues.languages())
    for code in catalogues.languages():
        catalogue, advice = catalogues.read(code), f"run build/languages/translate.py {code}"
        assert keys(catalogue) == wanted, advice
        assert catalogues.untranslated(catalogue) == []
        assert list(catalogues.faults(catalogue)) == []
        assert catalogues.path_of(code).with_suffix(".mo").read_bytes() == catalogues.compiled(catalogue), (
            advice
        )
        assert not undrawable(
            "".join({*"".join(str(each.string) for each in catalogues.messages(catalogue))} - {"\n"})
        )


def test_no_text_is_marked_where_it_cannot_be_extracted(tool):
    assert tool("languages.catalogues").unextractable() == []


@pytest.mark.parametrize(
    ("code", "hidden"),
    [
        ("""f"{threat} {_('It stays.')}\"""", True),
        ("""f"{ngettext('a card', 'cards', n).upper():>9}\"""", True),
        ("""_(f"Hello, {name}")""", True),
        ("""_("Hello, {name}".format(name=name))""", True),
        ("""_("Won" if won else "Lost")""", True),
        ("""pgettext("a chip", "Return " + more)""", True),
        ("""f"{_(rival.name)}: {count}\"""", False),
        ("""ngettext("a card", "cards", n + 1).format(name=f"{name}")""", False),
    ],
)
def test_a_text_that_babel_would_miss_is_found(tool, code, hidden):
    assert tool("languages.catalogues").hidden_texts(f"pass\ntext = {code}") == [2] * hidden


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("Hallo!", "the blank {name} is missing"),
        ("Hallo, {Name}!", "there is no blank {Name}"),
        ("Hallo, {name", "expected '}'"),
        ("Hallo, {name:den}!", "no word has the form 'den'"),
        ("Hallo, {name}! | den", "a form is written"),
    ],
)
def test_a_translation_that_spoils_a_blank_is_refused(tool, translation, fault):
    catalogue = Catalog("de")
    catalogue.add("Hello, {name}!", translation)
    (found,) = tool("languages.catalogues").faults(catalogue)
    assert found.startswith("'Hello, {name}!': ") and fault in found


def test_a_new_language_needs_only_its_catalogue(tool, tmp_path, monkeypatch):
    catalogues, translate = tool("languages.catalogues"), tool("languages.translate")
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    template = Catalog()
    template.add("Settings")
    assert not translate.refresh_texts("fr", template)
    assert i18n.languages() == ["en"]
    path = catalogues.path_of("fr")
    edited = path.read_text("utf-8").replace('"Settings"\nmsgstr ""', '"Settings"\nmsgstr "Réglages"')
    path.write_text(edited, "utf-8-sig", newline="\r\n")
    assert translate.refresh_texts("fr", template)
    i18n.set_language(i18n.best_language(["fr-CA"]))
    assert (i18n._("Settings"), recordings().name) == ("Réglages", "en")
    i18n._catalogue.cache_clear()


@pytest.mark.parametrize(
    ("code", "cue", "blanks", "words"),
    [
        ("de", "one_for", {"animal": "lion"}, "Eine für den Löwen."),
        ("de", "wins_round", {"animal": "owl"}, "Die Eule gewinnt die Runde!"),
        ("de", "take", {"gem": 0}, "Nimm einen weißen Diamanten vom Stapel!"),
        ("es", "wins_round", {"animal": "frog"}, "¡La rana gana esta ronda!"),
        ("es", "take", {"gem": 2}, "¡Toma una esmeralda verde!"),
        ("es", "count_gem", {"gems": 3}, "Vamos a contar los rubíes rojos."),
    ],
)
def test_animals_and_gems_inflect(code, cue, blanks, words):
    i18n.set_language(code)
    assert SpokenLine(BATTLE_LINES, cue, 0, blanks).words == words


def test_every_sample_game_is_told_in_whole_sentences(language):
    for path in RECORDS.glob("*.json"):
        if ".summary" not in path.name:
            session = Session(read_record(path))
            story = " ".join(
                session.mode.chronicler(session.record.setup, session.record.players).story(session.game)
            )
            assert not re.search(r"[{|}]|\b(the|takes|buys|wins)\b", story), path.name


def test_the_language_changes_at_once_and_is_remembered(launch, monkeypatch):
    driver, spoken = launch(), []
    driver.tap("settings", "language:es")
    assert "Idioma" in driver.words
    driver.press("escape")
    assert "Duelo de gemas" in driver.words
    driver = launch()
    assert "Duelo de gemas" in driver.words
    driver.tap("settings", "language:de")
    driver.press("escape")
    monkeypatch.setattr(driver.stage.audio, "speak", lambda clip: spoken.append(clip_path(clip)))
    driver.tap("mode:battle")
    driver.until(lambda: spoken)
    assert "Such dir ein Tier aus" in driver.words
    assert spoken[0].parts[-3:] == ("de", "shared", "welcome-a.ogg")


def test_the_thinker_answers_in_the_language_of_the_moment():
    thinker, answers = Thinker(), []
    for code in ("de", "es", "en"):
        i18n.set_language(code)
        thinker.ask(answers.append, gem_name, 3)
        while thinker.busy:
            time.sleep(0.01)
            thinker.poll()
    assert not thinker.in_process
    thinker.close()
    assert answers == ["Rubin", "rubí", "ruby"]


@pytest.mark.parametrize(("code", "name"), [("de", "Jörß"), ("es", "Íñigo"), ("en", "Zoe")])
def test_a_name_can_be_tapped_in_its_own_letters(launch, monkeypatch, code, name):
    monkeypatch.setenv("LANGUAGE", code)
    driver, typed = launch(), []
    driver.stage.push(TextEntry(driver.stage, "", "", 20, typed.append))
    driver.step()
    assert {f"key:{key}" for key in string.ascii_uppercase + string.digits} <= set(driver.targets)
    driver.tap(*(f"key:{letter if letter == 'ß' else letter.upper()}" for letter in name), "done")
    assert typed == [name]


def test_a_table_follows_a_change_of_language(launch):
    driver = launch()
    driver.sit(sample("guild-houses-win", 6))
    driver.settle()
    assert "The Guild" in driver.words
    driver.tap("menu", "settings", "language:es")
    driver.press("escape", "escape")
    assert "El Gremio" in driver.words
    assert not re.search(r"\b(The|the|It|takes|buys)\b", driver.words)

"""The shipped clips in each language, and what the recogniser heard in them."""

import pygame
import pytest

from build.sound import speech
from game import i18n
from game.ui.audio import Audio, clip_path
from game.voice.battle import BATTLE_LINES, CHANT_BEAT, signs_in_spoken_order
from game.voice.catalogue import SCRIPTS, every_line
from game.voice.lines import SpokenLine, lines_of, recordings
from game.voice.narrator import duration
from game.words.battle import SIGN_NAMES

ADVICE = "run python -m build.sound.record"


@pytest.fixture(params=i18n.languages())
def language(request):
    i18n.set_language(request.param)
    assert recordings().name == request.param


def test_every_line_is_recorded_with_todays_words_and_has_been_heard(language):
    for script in SCRIPTS:
        manifest = speech.read_table(speech.manifest_path(script.name))
        words = {line.name: line.words for line in lines_of(script)}
        assert {clip: entry["words"] for clip, entry in manifest.items()} == words, ADVICE
        transcripts = speech.read_table(speech.transcripts_path(script.name))
        files = {
            path.stem: speech.fingerprint(script.name, path.stem)
            for path in (recordings() / script.name).glob("*.ogg")
        }
        assert {clip: entry["file"] for clip, entry in transcripts.items()} == files, ADVICE
        assert files.keys() == words.keys()


def test_the_manifest_has_true_lengths_and_the_clips_stay_small(language):
    audio, lines = Audio(), list(every_line())
    audio.open()
    for line in lines[::5]:
        assert pygame.mixer.Sound(clip_path(line.clip)).get_length() == pytest.approx(
            duration(line), abs=0.02
        )
    audio.close()
    assert sum(clip_path(line.clip).stat().st_size for line in lines) < 6_000_000
    assert 3 * CHANT_BEAT < duration(SpokenLine(BATTLE_LINES, "chant", 0, {})) < 4 * CHANT_BEAT + 0.1


def test_each_language_is_understood_with_every_number_and_comparison(language):
    score = speech.score(speech.hearings())
    assert score.is_enough, str(score)


@pytest.mark.parametrize(
    ("code", "words", "heard", "vital", "wrong"),
    [
        ("en", "Three is bigger than one.", "3 is bigger than 1", False, 0),
        ("en", "Three is bigger than one.", "3 is bigger than 2", True, 1),
        ("en", "Take a card!", "Take the cart now", False, 3),
        ("en", "Take a card!", "Take four card", True, 1),
        ("de", "Was ist größer?", "Was ist Bröse?", True, 1),
        ("de", "Fünf und fünf sind zehn.", "", True, 5),
        ("es", "¡Hola, conejo!", "ola con ejo", False, 0),
        ("es", "¿Cuál es menor?", "cuál es mejor", True, 1),
    ],
)
def test_slips_are_counted_and_one_on_a_number_or_comparison_fails(code, words, heard, vital, wrong):
    i18n.set_language(code)
    slips = speech.slips(words, heard)
    assert (slips.vital > 0, slips.words) == (vital, wrong)
    assert speech.Score(1, 0, 0.99, slips.vital).is_enough is not vital
    assert not speech.Score(1, 0, 0.94, 0).is_enough


@pytest.mark.parametrize(
    ("code", "chant"), [("de", "Schere. Stein. Papier. Los!"), ("es", "Piedra. Papel. Tijera. ¡Ya!")]
)
def test_the_signs_are_shown_in_the_order_in_which_they_are_chanted(code, chant):
    i18n.set_language(code)
    names = [i18n._(SIGN_NAMES[sign]).lower() for sign in signs_in_spoken_order()]
    assert SpokenLine(BATTLE_LINES, "chant", 0, {}).words == chant
    assert [word.strip(".").lower() for word in chant.split()[:3]] == names

"""Names in the world's main scripts are accepted, kept and drawn."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.fonts import font
from game.art.typefaces import STAND_IN, runs_of, undrawable
from game.ui import text
from tests.storage.household import Copy

NAMES = [
    "Ελένη",
    "美咲",
    "𠮷田",
    "さくら",
    "민준",
    "محمد علي",
    "علی\u200cرضا",
    "שרה בת-אל",
    "Kɔku",
    "Nguyễn",
    "Наташа",
    "प्रिया",
    "অর্জুন",
    "ਗੁਰਪ੍ਰੀਤ",
    "બિંદુ",
    "ଅର୍ଜୁନ",
    "கார்த்திக்",
    "శ్రీనివాస్",
    "ಲಕ್ಷ್ಮಿ",
    "ശ്രീലക്ഷ്മി",
    "ශ්\u200dරියානි",
    "สมศักดิ์",
    "ສົມພອນ",
    "မြင့်",
    "ស្រីពៅ",
    "ნინო",
    "Արամ",
    "ኃይሌ",
    "ހަސަން",
]


@pytest.mark.parametrize("face", ["body", "title"])
def test_each_name_is_one_run_of_a_typeface_that_has_its_letters(face):
    for name in NAMES:
        runs = runs_of(f"{name} wins, {name}!", face)
        assert not undrawable(name) and all(run.typeface.has(run.text) for run in runs), name
        assert sum(run.text.count(name) for run in runs) == 2, name
        drawn = font(face, 30).render(f"({name})", True, "white")
        assert drawn.width == font(face, 30).size(f"({name})")[0] and drawn.get_bounding_rect(), name


def test_arabic_letters_are_joined_and_the_first_word_is_on_the_right():
    bold = font("bold", 60)
    whole, first = (bold.render(words, True, "white") for words in ("محمد علي", "محمد"))
    masks = [pygame.mask.from_surface(surface) for surface in (whole, first)]
    assert len(masks[1].connected_components()) == 1
    at_the_right = (whole.width - first.width, (whole.height - first.height) // 2)
    assert masks[0].overlap_area(masks[1], at_the_right) > 0.9 * masks[1].count()


@given(st.text(max_size=12), st.sampled_from(["body", "bold", "title"]))
def test_any_text_can_be_fitted_and_drawn(words, face):
    assert text.render((255, 255, 255), "left", words + "x", face, 20, 1, 120, 60).width <= 120


def test_names_are_typed_kept_and_shown(launch, data_root):
    driver = launch()
    driver.tap("present")
    for name in NAMES[:8]:
        driver.tap("add")
        driver.type(name)
        driver.tap("done")
        assert name in driver.words
    assert [person.name for person in Copy(data_root).family.people] == NAMES[:8]


def test_a_character_that_no_typeface_has_is_kept_and_shown_as_a_sign(launch, data_root):
    driver = launch()
    driver.tap("family", "add")
    driver.type("Mia😀")
    assert "cannot draw" in driver.words
    driver.tap("done")
    assert Copy(data_root).family.people[0].name == "Mia😀"
    assert "".join(run.text for run in runs_of("Mia😀", "bold")) == f"Mia{STAND_IN}"


def test_pasting_bytes_that_are_not_text_says_so(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: b"\xff".decode())
    driver = launch()
    driver.tap("family", "add")
    driver.press("v", mod=pygame.KMOD_CTRL)
    assert "not Unicode text" in driver.words

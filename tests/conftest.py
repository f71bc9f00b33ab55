import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from game import i18n

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_root(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("GEMS_AND_GUILDS_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def launch(data_root, monkeypatch):
    """Starts the app, with seeded deals. Calling it again closes the one before, as a restart does."""
    monkeypatch.setattr("game.session.randbelow", Random(1).randrange)
    from tests.driver import Driver

    running = []

    def start(**options):
        if running:
            running.pop().close()
        running.append(Driver(data_root, **options))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture(autouse=True)
def english_again():
    yield
    i18n.set_language(None)


@pytest.fixture
def no_pictures(monkeypatch):
    """For long runs that look only at targets and files: most of their time went on pictures."""
    monkeypatch.setattr("game.ui.canvas.Canvas.art", lambda *_arguments, **_options: None)

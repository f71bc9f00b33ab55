import pygame
import pytest


@pytest.fixture
def driver(launch):
    """Nothing here looks at pixels."""
    driver = launch()
    driver.app.composer.painter.draw = lambda _art, _arguments: pygame.Surface((1, 1))
    return driver

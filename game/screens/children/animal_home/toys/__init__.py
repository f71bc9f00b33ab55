"""Toys that do what their pictures promise. Any other thing moves, and the animal comes to play with it."""

from game.screens.children.animal_home import things
from game.screens.children.animal_home.toys import building, close_ups, friends, lights, water
from game.screens.children.animal_home.toys.toy import Toy

_SPECIAL: dict[str, Toy] = {
    "xylophone": close_ups.Xylophone(),
    "telescope": close_ups.Telescope(),
    "blocks": building.Blocks(),
    "sandcastle": building.Sandcastle(),
    "beach_ball": building.Ball(),
    "sunflower": water.Sunflower(),
    "watering_can": water.WateringCan(),
    "fountain": water.Fountain(),
    "goldfish": water.Goldfish(),
    "lamp": lights.Light(),
    "lantern": lights.Light(),
    "fir": lights.Light(),
    "shell": lights.Light(),
    "campfire": lights.Campfire(),
    "clock": lights.Clock(),
    "swing": friends.Swing(),
    "pinwheel": friends.Pinwheel(),
    "bird": friends.Songbird(),
    "parrot": friends.Songbird(),
    "dragon": friends.Dragon(),
}
_PLAIN = Toy()
_FOOD = friends.Food()
_PET = friends.Pet()


def toy_for(name: str) -> Toy:
    thing = things.THINGS[name]
    return _SPECIAL.get(name, _FOOD if thing.use is things.FOOD else _PET if thing.is_alive else _PLAIN)

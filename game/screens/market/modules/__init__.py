"""Classic's modules at the table, by the value of the option `module`."""

from game.screens.market.modules.cities import CitiesOnTable
from game.screens.market.modules.extension import Extension
from game.screens.market.modules.posts import PostsOnTable
from game.screens.market.modules.strongholds import StrongholdsOnTable

EXTENSIONS: dict[str, type[Extension]] = {
    "none": Extension,
    "cities": CitiesOnTable,
    "posts": PostsOnTable,
    "strongholds": StrongholdsOnTable,
}

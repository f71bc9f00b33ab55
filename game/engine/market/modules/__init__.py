"""Classic's modules, by the value of the option `module`."""

from game.engine.market.modules.cities import Cities
from game.engine.market.modules.hooks import Module
from game.engine.market.modules.posts import TradingPosts
from game.engine.market.modules.strongholds import Strongholds

MODULES: dict[str, Module] = {
    "none": Module(),
    "cities": Cities(),
    "posts": TradingPosts(),
    "strongholds": Strongholds(),
}

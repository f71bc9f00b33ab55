"""What a thing costs. A price that a child has been told is kept until they buy the thing."""

from dataclasses import replace
from random import Random

from game.learning.courses import PAYING
from game.learning.history import Support
from game.learning.knowledge import Knowledge
from game.learning.paying import Price, price_for
from game.session import fresh_seed
from game.storage.homes import Homes, Quote
from game.ui.stage import Stage


def price_of(stage: Stage, child: int, thing: str) -> Price:
    """A new price is made only when the purse can no longer pay the old one."""
    homes, knowledge = stage.store(Homes), stage.store(Knowledge)
    home = homes.of(child)
    if (quote := home.quotes.get(thing)) and (kept := _if_payable(quote, home.purse)):
        return kept
    level = knowledge.level(child, PAYING)
    easy = knowledge.support(child, PAYING.levels[level].name) is not Support.ASK
    price = price_for(level, home.purse, Random(fresh_seed()), easy)
    quote = Quote(price.skill, price.amount, price.piles, price.lying, price.dishes, price.guess)
    homes.quote(child, thing, quote)
    return price


def use_first_try(stage: Stage, child: int, thing: str) -> bool:
    """True only once for a price. Whoever leaves and comes back to it has seen the answer."""
    homes = stage.store(Homes)
    quote = homes.of(child).quotes[thing]
    homes.quote(child, thing, replace(quote, tried=True))
    return not quote.tried


def _if_payable(quote: Quote, purse: tuple[int, ...]) -> Price | None:
    piles = tuple(map(min, quote.piles, purse)) if quote.skill == "two-colours" else purse
    price = Price(quote.skill, quote.amount, piles, quote.lying, quote.dishes, quote.guess)
    return price if max((price.due, *price.dishes)) <= sum(piles) else None

"""The market table for a listener. Every function takes a view, so no hidden card can be spoken."""

from collections.abc import Collection, Sequence

from game.engine import events as ev
from game.engine.box import CARDS, CITIES, COLOURS, GOLD, NOBLES, Chips, is_hidden, tier_of
from game.engine.market import guild, position
from game.engine.market.modules.posts import POSTS
from game.engine.market.modules.strongholds import owner_of
from game.engine.market.position import SLOT_TIERS, MarketState, Seat
from game.i18n import _, ngettext
from game.words.chronicle import Chronicler
from game.words.modules import POST_POWERS
from game.words.pieces import card_text, chips_text, gem_name, listed, points_text


def card_in_short(card: int) -> str:
    if is_hidden(card):
        return card_text(card)
    facts = CARDS[card]
    return f"{gem_name(facts.bonus)}, {points_text(facts.points)}" if facts.points else gem_name(facts.bonus)


def card_for(seat: Seat, card: int) -> str:
    """What it is, what this seat lacks for it, and only then its cost."""
    if is_hidden(card):
        return f"{card_text(card)}."
    missing = position.shortfall(seat, card)
    if position.can_afford(seat, card):
        verdict = _("Affordable with gold.") if any(missing) else _("Affordable.")
    elif seat.chips[GOLD]:
        verdict = _("Lacks {chips}, less {count} gold.").format(
            chips=chips_text(missing), count=seat.chips[GOLD]
        )
    else:
        verdict = _("Lacks {chips}.").format(chips=chips_text(missing))
    return f"{card_in_short(card)}. {verdict} {_cost(card)}"


def card_with_cost(card: int) -> str:
    return f"{card_in_short(card)}. {_cost(card)}"


def _cost(card: int) -> str:
    return _("Costs {chips}.").format(chips=chips_text(CARDS[card].cost))


def slot_for(seen: MarketState, listener: int, slot: int, names: Sequence[str]) -> str:
    card = seen.slots[slot]
    if card is None:
        return _("Slot {slot}: empty.").format(slot=slot + 1)
    words = _("Slot {slot}: {card}").format(slot=slot + 1, card=card_for(seen.seats[listener], card))
    if seen.options.module == "strongholds" and (owner := owner_of(seen, card)) is not None:
        count = seen.seats[owner].tokens.count(card)
        towers = ngettext("{count} tower of {name}.", "{count} towers of {name}.", count)
        words += " " + towers.format(count=count, name=names[owner])
    return words


def row(seen: MarketState, listener: int, tier: int, names: Sequence[str]) -> list[str]:
    slots = [slot_for(seen, listener, slot, names) for slot, each in enumerate(SLOT_TIERS) if each == tier]
    return [*slots, _("Tier {tier} deck: {count}.").format(tier=tier, count=len(seen.decks[tier - 1]))]


def bank(seen: MarketState) -> str:
    """In the order of the keys 1 to 5, with the empty stacks too."""
    stacks = (f"{gem_name(colour)} {seen.bank[colour]}" for colour in range(len(COLOURS)))
    return _("Bank: {stacks}.").format(stacks=", ".join(stacks))


def goals(seen: MarketState, listener: int) -> list[str]:
    """The nobles, the cities and the trading posts."""
    seat = seen.seats[listener]
    said = []
    for noble in seen.nobles:
        needs = NOBLES[noble].needs
        said.append(_("Noble: {needs}.").format(needs=chips_text(needs)) + _cards_short(seat, needs))
    said += map(_city, seen.cities)
    for number, post in POSTS.items() if seen.options.module == "posts" else ():
        words = _("Post {number}: {needs}, and a noble.") if post.nobles else _("Post {number}: {needs}.")
        words = words.format(number=number, needs=chips_text(post.needs))
        said.append(f"{words} {_(POST_POWERS[number])}{_cards_short(seat, post.needs)}")
    return said or [_("No noble is left.")]


def _city(number: int) -> str:
    city = CITIES[number]
    words = _("City: {points}, {needs}.").format(
        points=points_text(city.points), needs=chips_text(city.needs)
    )
    return words + " " + _("And {count} of one other gem.").format(count=city.other) if city.other else words


def _cards_short(seat: Seat, needs: Chips) -> str:
    count = position.bonuses_short(seat, needs)
    return (
        " " + ngettext("{count} card away.", "{count} cards away.", count).format(count=count)
        if count
        else ""
    )


def holdings(seen: MarketState, index: int, name: str) -> list[str]:
    seat = seen.seats[index]
    module = seen.options.module
    said = [
        f"{name}: {points_text(seat.points)}.",
        _("Chips: {chips}. {count} in all.").format(chips=chips_text(seat.chips), count=sum(seat.chips)),
        _("Bonuses: {chips}.").format(chips=chips_text(seat.bonuses)),
        *(_("Reserved: {card}").format(card=card_for(seat, card)) for card in seat.reserved),
    ]
    if module == "posts" and seat.tokens:
        said.append(_("Posts: {numbers}.").format(numbers=listed(map(str, seat.tokens))))
    if module == "cities" and seat.tokens:
        said += [_("Holds this one."), _city(seat.tokens[0])]
    if seen.has_guild and index == seen.players and (closed := guild.closed_gems(seen)):
        said.append(_("It no longer buys from tier 1: {gems}.").format(gems=listed(map(gem_name, closed))))
    return said


def possessions(cards: Sequence[int], flipped: Collection[int], nobles: Sequence[int]) -> list[str]:
    """Every card that a seat has bought, and its nobles."""
    said = [
        (_("Flipped: {card}") if card in flipped else _("Card: {card}")).format(card=card_with_cost(card))
        for card in cards
    ]
    said += [_("Noble: {needs}.").format(needs=chips_text(NOBLES[noble].needs)) for noble in nobles]
    return said or [_("No cards yet.")]


def score(seen: MarketState, names: Sequence[str]) -> list[str]:
    said = [f"{name} {points}" for name, points in zip(names, seen.scores, strict=True)]
    if seen.has_guild:
        together = _("The Houses have {points} of {target}.")
        said.insert(0, together.format(points=seen.houses_points, target=seen.options.target))
    elif not seen.options.has_cities:
        said.append(_("The goal is {target}.").format(target=seen.options.target))
    said.append(_("Round {number}.").format(number=seen.round))
    return said if seen.over else [*said, whose_turn(names[seen.turn])]


def whose_turn(name: str) -> str:
    return _("{name} to play.").format(name=name)


def in_brief(event: ev.Event, chronicler: Chronicler) -> str:
    """An event as its listener may know it, without the reasons."""
    name = chronicler.names[getattr(event, "seat", 0)]
    match event:
        case ev.Took(_seat, chips) | ev.GuildTookEach(_seat, chips) if any(chips):
            return _("{name} takes {chips}.").format(name=name, chips=chips_text(chips))
        case ev.GuildSweptGold(_seat, gold) if gold:
            return _("{name} takes {count} gold.").format(name=name, count=gold)
        case ev.Returned(_seat, chips):
            return _("Returns {chips}.").format(chips=chips_text(chips))
        case ev.Bought(_seat, card, None, _paid):
            return _("{name} buys a reserved card: {card}.").format(name=name, card=card_in_short(card))
        case ev.Bought(_seat, card, int(slot), _paid):
            return _("{name} buys slot {slot}: {card}.").format(
                name=name, slot=slot + 1, card=card_in_short(card)
            )
        case ev.Reserved(_seat, card, None, _gold):
            return _("{name} reserves from deck {tier}.").format(name=name, tier=tier_of(card))
        case ev.Reserved(_seat, card, int(slot), _gold):
            words = _("{name} reserves slot {slot}: {card}.")
            return words.format(name=name, slot=slot + 1, card=card_in_short(card))
        case ev.Refilled(_slot, card):
            return "" if is_hidden(card) else _("New: {card}.").format(card=card_in_short(card))
        case ev.GuildLooked():
            return ""
    return chronicler.line(event)


def in_full(event: ev.Event, chronicler: Chronicler) -> str:
    if isinstance(event, ev.Refilled) and not is_hidden(event.card):
        words = _("New in slot {slot}: {card}.").format(slot=event.slot + 1, card=card_in_short(event.card))
        return f"{words} {_cost(event.card)}"
    return chronicler.line(event)

"""The rivals as characters: what they say, and when."""

from collections import Counter
from dataclasses import replace

import pytest

from game.art.pictures import picture_names
from game.autoplay.games import bot_game, record_of
from game.engine import Game, new_setup
from game.engine import events as ev
from game.engine.market import guild
from game.rivals.banter import Banter
from game.rivals.cast import CAST, MOODS
from game.rivals.lines import LINES
from game.rivals.rules import RIVALS
from game.session import Session


def reactions(game, key="magpies"):
    banter = Banter(CAST[key], game)
    return [(event, banter.react(event)) for events in game.events for event in events]


def test_every_rival_has_a_figure_and_twenty_lines_that_nobody_else_says():
    assert list(CAST) == list(LINES) and set(CAST) == {rival.key for rival in RIVALS}
    said = Counter(line for stock in LINES.values() for lines in stock.values() for line in lines)
    assert max(said.values()) == 1
    for character in CAST.values():
        assert sum(map(len, LINES[character.key].values())) >= 20
        assert {character.hand, character.face, *map(character.picture, MOODS)} <= set(picture_names())


@pytest.mark.parametrize("seed", range(4))
def test_a_rival_reacts_to_every_purchase_but_seldom_speaks_and_never_repeats(seed):
    game = bot_game("guild", 2, seed=seed, no_gold="gems")
    told = reactions(game)
    lines = [reaction.line for _event, reaction in told if reaction and reaction.line]
    assert len(set(lines)) == len(lines) and 4 <= len(lines) <= game.state.round * 2 // 3
    assert all(reaction for event, reaction in told if isinstance(event, ev.Bought) and event.seat == 2)
    assert all(reaction.motif for event, reaction in told if isinstance(event, ev.GuildFlipped))
    assert told[-1][1].line in LINES["magpies"]["loses" if 0 in game.state.winners else "wins"]


def test_it_is_cross_only_about_the_card_that_it_would_have_bought():
    game = Game(new_setup("guild", 2, 1, head_start=2))
    wanted = guild.plan(game.state).slot
    for slot in range(12):
        reserved = game.play(f"reserve {game.state.slots[slot]}")[0]
        reaction = Banter(CAST["crown"], game).react(reserved)
        assert (reaction and reaction.mood) == ("cross" if slot == wanted else None)
        game.undo()
    assert wanted is not None


def test_the_log_names_the_rival():
    record = replace(record_of(bot_game("guild", 2, seed=1, no_gold="gems")), notes={"rival": "crown"})
    session = Session(record)
    turns = [turn for events in session.game.events for turn in session.chronicler.turns(events)]
    lines = [line for seat, line in turns if seat == 2]
    assert lines and all("Ferra" in line and "It " not in line for line in lines)

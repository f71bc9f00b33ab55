"""A round: everyone turns a card, and the winner takes a chip."""

from functools import partial

from game.art.cards import card_back
from game.art.chips import chip
from game.engine.battle.rules import legal_moves
from game.engine.box import CARDS, COLOURS
from game.engine.deals import pick
from game.engine.events import CardFlipped, ChipWon, Event, RoundWon
from game.engine.moves import ChooseChip, FlipCard
from game.i18n import _
from game.screens.battle.base import FADED, BattleScene, card_picture
from game.screens.children import pieces
from game.screens.children.storyteller import REMINDERS, Carry, Choice, Landing, Prompt, Story
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.motion import fly, turn_over
from game.ui.timeline import Script, Tween
from game.words.pieces import gem_name

_COMPUTER_WAIT = 0.3
_TALL_STACK = 4


def flip(board: BattleScene) -> Story[list[Event]]:
    state, view = board.state, board.view
    people = [seat for seat in state.deciders if seat in board.people]
    computers = [seat for seat in state.deciders if seat not in people]
    begun = any(state.table)
    if people and not begun:
        is_last = board.rounds_on_track - len(view.winners) == 1
        (board.narrator.say if is_last else board.narrator.remark)("last_round" if is_last else "flip")
    view.light(*state.deciders)
    choices = [_pile(board, seat) for seat in people]

    def remind() -> None:
        may_stop = not begun and any(map(any, state.chips))
        if may_stop and board.waited >= REMINDERS[-1]:
            board.narrator.say("all_done")
        elif people:
            board.narrator.say("your_flip", animal=board.animal(people[0]))

    # The computer lets a person start, so that a child sets the pace and a game can rest between rounds.
    computer = (_COMPUTER_WAIT, computers[0]) if computers and (begun or not board.people) else None
    seat = yield from board.ask(Prompt(choices, remind, computer, follows_on=begun))
    view.light()
    return board.play(FlipCard(seat))


def _pile(board: BattleScene, seat: int) -> Choice:
    box = board.places.piles[seat]
    count = board.view.piles[seat]
    landing = Landing("table", board.places.cards[seat])
    carry = Carry((card_back, board.view.tier), pieces.top_card(box, count), [landing])
    label = _("Turn over a card: {name}").format(name=board.name_of(seat))
    return Choice(
        f"pile:{seat}", pieces.whole_pile(box, count), seat, (str(seat + 1),), carry=carry, label=label
    )


def turn_card(board: BattleScene, event: CardFlipped) -> Script:
    view = board.view
    seat = event.seat
    start = board.from_hand(pieces.top_card(board.places.piles[seat], view.piles[seat]))
    view.take_from_pile(seat)
    board.sound("flip")
    back, face = (card_back, view.tier), (card_picture, event.card, view.dots)
    yield Tween(0.32, turn_over(back, face, board.places.cards[seat], board.calm, start))
    view.lay_card(seat, event.card)
    if None in view.cards and view.dots:
        board.narrator.remark("number", number=CARDS[event.card].points)


def crown_winner(board: BattleScene, seat: int) -> None:
    card = board.places.cards[seat]
    board.view.light(seat)
    board.view.fade_all_but(seat)
    crown = around((card.centerx, card.y - 4), card.w * 0.28)
    board.view.show(lambda canvas: canvas.picture("crown", crown))


def win_round(board: BattleScene, event: RoundWon) -> Story[None]:
    crown_winner(board, event.seat)
    board.cheer(event.seat, hops=3)
    for other in board.view.faded:
        board.react(other, "sad", "sad", "clap1", "clap2", "clap1")
    board.sound("turn")
    takes = event.seat in board.people and not event.stack_empty
    if not takes or not board.knows("round"):
        board.narrator.say("wins_round", animal=board.animal(event.seat))
        yield from board.linger("round", 0.6)
    if not takes:
        return
    ask_for_it = partial(board.narrator.say, "take", gem=event.gem)

    def missed(point: Point) -> None:
        if any(box.collidepoint(point) for box in board.places.bank) and not board.narrator.busy:
            board.narrator.say("match_gem")

    ask_for_it()
    card = board.places.cards[event.seat]
    corner = Box(card.centerx - 8, card.y, card.w / 2 + 8, card.w / 2 + 8)
    on_card = Choice("gem", corner, glows=False, label=gem_name(event.gem))
    yield from board.ask(Prompt([_stack(board, event.gem, event.seat), on_card], ask_for_it, missed=missed))
    board.practise("round")


def choose_chip(board: BattleScene) -> Story[list[Event]]:
    seat = board.state.deciders[0]
    crown_winner(board, seat)
    gems = [move.gem for move in legal_moves(board.state) if isinstance(move, ChooseChip)]
    if seat in board.people:
        remind = partial(board.narrator.say, "choose_gem")
        remind()
        gem = yield from board.ask(Prompt([_stack(board, gem, seat) for gem in gems], remind))
    else:
        yield from board.say("choose_gem")
        gem = pick(board.chance(), gems)
    return board.play(ChooseChip(gem))


def _stack(board: BattleScene, gem: int, seat: int) -> Choice:
    box = board.places.bank[gem]
    carry = Carry((chip, gem), around(box.center, box.w), [Landing("own", board.places.seats[seat])])
    return Choice(f"bank:{COLOURS[gem]}", box, gem, (str(gem + 1),), carry=carry, label=gem_name(gem))


def take_chip(board: BattleScene, event: ChipWon) -> Story[None]:
    view, places = board.view, board.places
    stack = places.bank[event.gem]
    own = places.chips[event.seat][event.gem]
    board.sound("pop")
    view.send_chip(event)

    def carry() -> Script:
        start, end = around(stack.center, stack.w), around(own.center, own.w)
        start = board.from_hand(start) if event.seat in board.people else start
        yield Tween(0.6, fly((chip, event.gem), start, end, board.calm, lift=70))
        view.land_chip(event)
        board.sound("chip")

    board.meanwhile(carry())
    if news := _news(view.chips, view.winners, event):
        board.cheer(event.seat, hops=4)
        if event.seat in board.people:  # A child would take "Your first gem!" to mean their own.
            board.narrator.cut_in(news)
    cards, faded = view.cards, view.faded
    view.clear_round()
    board.sound("card")

    def clear_away(canvas: Canvas, progress: float) -> None:
        for seat, card in enumerate(cards):
            alpha = (1 - progress) * (FADED if seat in faded else 1)
            canvas.art(card_picture, places.cards[seat], card, True, alpha=alpha)

    yield Tween(0.2, clear_away)


def _news(chips: list[list[int]], winners: list[int], event: ChipWon) -> str | None:
    """The cue for what is worth a word about the chip just won."""
    own = chips[event.seat]
    totals = [sum(held) for held in chips]
    worth_saying = {
        "every_gem": all(own) and own[event.gem] == 1,
        "in_a_row": winners[-3:] == [event.seat] * 3 and winners[-4:-3] != [event.seat],
        "tall_stack": own[event.gem] == _TALL_STACK,
        "first_gem": sum(own) == 1,
        "caught_up": sum(own) == max(totals) > 2 and totals.count(sum(own)) > 1,
    }
    return next((cue for cue, applies in worth_saying.items() if applies), None)

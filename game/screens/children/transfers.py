"""Putting credit right: making one person of two, and giving a game to the one who played it."""

from game.learning.knowledge import Knowledge
from game.storage import tallies
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.old_progress import erase_old
from game.storage.practice import Practice
from game.storage.puzzle_hints import PuzzleHints
from game.storage.stamps import unique_stamp
from game.storage.transfer_log import Transfer, TransferLog, transfer_log
from game.ui.stage import Stage


def merge_people(stage: Stage, keep: int, gone: int) -> None:
    _begin(stage, Transfer(unique_stamp(), gone, keep))


def move_game(stage: Stage, entry: Entry, seat: int, person: int) -> None:
    wrong = stage.store(Family).ids_of(entry)[seat]
    if wrong != person:
        _begin(stage, Transfer(unique_stamp(), wrong, person, entry.name, seat))


def _begin(stage: Stage, transfer: Transfer) -> None:
    stage.store(transfer_log).change(lambda log: TransferLog((*log.unfinished, transfer)))
    _carry_out(stage, transfer)
    _close_log(stage)


def finish_transfers(stage: Stage) -> None:
    """Call at launch. Every step may be repeated, and then changes nothing."""
    if unfinished := stage.store(transfer_log).value.unfinished:
        for transfer in unfinished:
            _carry_out(stage, transfer)
        _close_log(stage)


def _close_log(stage: Stage) -> None:
    if not stage.folder.waiting:
        stage.store(transfer_log).update(unfinished=())


def _carry_out(stage: Stage, transfer: Transfer) -> None:
    if transfer.game:
        _move(stage, transfer)
    else:
        _merge(stage, transfer.right, transfer.wrong)


def _merge(stage: Stage, keep: int, gone: int) -> None:
    store = stage.store
    for keeper in (
        store(Family),
        store(Knowledge),
        store(Practice),
        store(LittleProgress),
        store(Homes),
        store(PuzzleHints),
    ):
        keeper.merge(keep, gone)
    erase_old(stage.folder, gone)


def _move(stage: Stage, transfer: Transfer) -> None:
    session = stage.games.reseat(transfer.game, transfer.seat, transfer.right)
    if session is None or not session.mode.for_children:
        return
    wrong, right = transfer.wrong, transfer.right
    stage.store(Knowledge).move(session.key, wrong, right)
    if session.state.over:
        stage.store(Homes).move(transfer.key, session, transfer.seat, wrong, right)
        game = tallies.finished(stage.folder, transfer.game, session)
        stage.store(LittleProgress).move(transfer.key, game, wrong, right)

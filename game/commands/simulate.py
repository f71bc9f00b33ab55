"""`simulate`: bots play many games, and the wins are counted."""

import argparse
import json
import re
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path
from time import perf_counter

from game.bots.play import LEVELS
from game.engine.deals import NOBLE_MIXES
from game.engine.options import ALLOWED
from game.engine.records import MAX_MOVES, dump_record
from game.errors import RecordError, quoted
from game.i18n import _, ngettext
from game.matches import Match, Outcome, Tally, all_cores, interval, play_games
from game.modes import MODES, mode_of

_BAD_ARGUMENTS = 2
_FAILED = 1
_INTERRUPTED = 130
_MOST_JOBS = 256
_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 5.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", choices=tuple(MODES), default="guild", help=_("the game to play (default: guild)"))
    add(
        "--players",
        default="normal,normal",
        metavar="LEVEL,LEVEL",
        help=_(
            "a bot for each seat: random, easy, normal, strong, expert or master (default: normal,normal)"
        ),
    )
    add("--games", type=int, default=100, metavar="N", help=_("how many games (default: 100)"))
    add("--seed", type=int, default=1, metavar="N", help=_("the same seed gives the same games (default: 1)"))
    add("--target", type=int, metavar="N", help=_("the points to reach (default: the game's own)"))
    add("--ban", choices=ALLOWED["ban"], help=_("what the Guild's flip closes (default: all)"))
    add(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=_("set a rule option; may be repeated"),
    )
    add("--nobles", choices=NOBLE_MIXES, default="random", help=_("the mix of nobles (default: random)"))
    add("--alternate", action="store_true", help=_("move the bots one seat on after each game"))
    add("--jobs", type=int, metavar="N", help=_("how many processes (default: one for each core)"))
    add("--records", type=Path, metavar="DIR", help=_("write each game as a record in this folder"))
    add("--json", action="store_true", help=_("print one JSON object in place of the table"))


def run(args: argparse.Namespace) -> int:
    try:
        match = _match(args)
    except RecordError as error:
        return _fail(str(error), _BAD_ARGUMENTS)
    try:
        tally, seconds = _play(match, args)
    except OSError as error:
        message = _("the games cannot be played or written: {cause}")
        if args.records is not None and error.filename is not None:
            message = _("records cannot be written to {folder}: {cause}")
        return _fail(message.format(folder=args.records, cause=error.strerror or error), _FAILED)
    except BrokenExecutor:
        return _fail(_("a process that was playing games has died; try fewer --jobs"), _FAILED)
    except KeyboardInterrupt:
        return _fail(_("interrupted"), _INTERRUPTED)
    print(_as_json(tally, seconds) if args.json else _as_table(tally, seconds))
    return 0


def _match(args: argparse.Namespace) -> Match:
    levels = tuple(level.strip().lower() for level in args.players.split(","))
    for level in levels:
        if level not in LEVELS:
            message = _("{level} is no bot: choose from {levels}")
            raise RecordError(message.format(level=quoted(level), levels=", ".join(LEVELS)))
    if args.games < 1:
        raise RecordError(_("--games must be at least 1"))
    if args.jobs is not None and not 1 <= args.jobs <= _MOST_JOBS:
        raise RecordError(_("--jobs must be from 1 to {most}").format(most=_MOST_JOBS))
    match = Match(args.mode, levels, args.seed, _options(args), args.nobles, args.alternate)
    match.setup(0)  # The engine refuses a wrong number of players or a wrong target.
    return match


def _options(args: argparse.Namespace) -> dict[str, object]:
    options = {name: value for name in ("target", "ban") if (value := getattr(args, name)) is not None}
    for written in args.option:
        name, equals, value = (part.strip().lower() for part in written.partition("="))
        if not equals:
            raise RecordError(_("--option is written KEY=VALUE, not {text}").format(text=quoted(written)))
        if str(options.setdefault(name, value)) != value:
            raise RecordError(
                _("the option {name} is given twice, with different values").format(name=quoted(name))
            )
    # Read here, as a name such as "seed" must not reach the deal.
    if mode_of(args.mode).rules.read_options(options).cardboard:
        raise RecordError(_("bots cannot play the option cardboard alone: a person must name the real cards"))
    return options


def _play(match: Match, args: argparse.Namespace) -> tuple[Tally, float]:
    if args.records is not None:
        args.records.mkdir(parents=True, exist_ok=True)
    earlier = _last_number(args.records) if args.records else 0
    tally = Tally(match)
    progress = _Progress(args.games, args.json)
    began = perf_counter()
    try:
        for outcome in play_games(match, args.games, args.jobs or all_cores()):
            tally.add(outcome)
            if args.records is not None:
                _save(outcome, args.records, earlier, args.games)
            progress.show(tally.games)
    finally:
        progress.close()
    return tally, perf_counter() - began


def _last_number(folder: Path) -> int:
    found = (re.fullmatch(r"game-([0-9]+)\.json", file.name.lower()) for file in folder.iterdir())
    return max((int(name[1]) for name in found if name), default=0)


def _save(outcome: Outcome, folder: Path, earlier: int, games: int) -> None:
    """The numbers go on from an earlier run's, and no file is ever replaced."""
    name = f"game-{earlier + outcome.number + 1:0{max(4, len(str(earlier + games)))}}.json"
    with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
        file.write(dump_record(outcome.record))


class _Progress:
    """One line that rewrites itself on a terminal; in a log, a new line now and then."""

    def __init__(self, games: int, as_json: bool) -> None:
        self._games = games
        self._terminal = sys.stderr.isatty()
        self._silent = as_json and not self._terminal
        self._began = self._shown = perf_counter()
        self._width = 0

    def show(self, done: int) -> None:
        now = perf_counter()
        pause = _TERMINAL_SECONDS if self._terminal else _LOG_SECONDS
        if self._silent or (done not in (1, self._games) and now - self._shown < pause):
            return
        line = _("Played {done} of {games}").format(done=done, games=self._games)
        if 1 < done < self._games:
            left = (now - self._began) / done * (self._games - done)
            line += _(", about {seconds} s left").format(seconds=round(left))
        sys.stderr.write("\r" + line.ljust(self._width) if self._terminal else line + "\n")
        self._shown = now
        self._width = len(line)

    def close(self) -> None:
        if self._terminal and self._width:
            sys.stderr.write("\r" + " " * self._width + "\r")


def _as_json(tally: Tally, seconds: float) -> str:
    result = {
        "games": tally.games,
        "wins": tally.wins,
        "moves": tally.moves,
        "seconds": round(seconds, 6),
        "unfinished": tally.unfinished,
    }
    return json.dumps(result | ({"bot_wins": tally.bot_wins} if tally.match.alternate else {}))


def _as_table(tally: Tally, seconds: float) -> str:
    rows = [(_("Player"), _("Wins"), _("Rate"), _("95% interval"))]
    for name, wins in _sides(tally):
        low, high = interval(wins, tally.games)
        rows.append((name, str(wins), f"{wins / tally.games:.1%}", f"{low:.1%} - {high:.1%}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]
    totals = ngettext(
        "{games} game, {moves} moves, {seconds:.1f} s; {each:.2f} ms of processor time a move",
        "{games} games, {moves} moves, {seconds:.1f} s; {each:.2f} ms of processor time a move",
        tally.games,
    )
    each = 1000 * tally.cpu_seconds / tally.moves
    lines += ["", totals.format(games=tally.games, moves=tally.moves, seconds=seconds, each=each)]
    if tally.unfinished:
        cut_off = _("Cut off at {limit} moves, with no winner: {count}")
        lines.append(cut_off.format(limit=MAX_MOVES, count=tally.unfinished))
    return "\n".join(lines)


def _sides(tally: Tally) -> list[tuple[str, int]]:
    match = tally.match
    if match.has_guild:
        houses = _("Houses ({levels})").format(levels=", ".join(match.levels))
        return [(houses, tally.wins[0]), (_("Guild"), tally.wins[-1])]
    name = _("Bot {number} ({level})") if match.alternate else _("Seat {number} ({level})")
    names = [name.format(number=number, level=level) for number, level in enumerate(match.levels, 1)]
    return list(zip(names, tally.bot_wins, strict=True))


def _fail(message: str, status: int) -> int:
    print(f"simulate: {message}", file=sys.stderr)
    return status

"""The daily deal: play it, compare with par, and copy a line to share. Any earlier day can be played too."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial

import pygame

from game.art.palette import CREAM, GOLD, GOOD, INK, MUTED
from game.bots.personas import PERSONAS
from game.engine.deals import deal_code
from game.engine.records import Record
from game.i18n import _
from game.notes import DAILY, DEAL, DEAL_SEEN_BEFORE
from game.screens.common.lineup import players_in
from game.screens.common.routes import table_for
from game.screens.family.shelf import Shelf
from game.screens.market.afterwards.ending import GoesBack
from game.screens.market.pieces.places import MAP
from game.screens.market.table.playing import MarketTable
from game.screens.solo.family_results import FirstTry, draw_family_results, first_tries
from game.screens.solo.players import draw_seat
from game.session import Session
from game.solo.daily import Score, daily_seed, daily_setup, par
from game.storage.company import DAILY_DEAL, USUAL_BOT, Company, Sitter
from game.storage.document import Document
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.people import GUEST, with_people
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.widgets import button, chooser, heading
from game.ui.window import TITLE
from game.words.solo import against_par, score_text

_WEEK = 7


@dataclass(frozen=True)
class _Shown:
    """Each day's par as it was first shown, so that better bots never move it."""

    pars: dict[str, Score] = field(default_factory=dict)


def _shown(folder: Folder) -> Document[_Shown]:
    return Document(folder, "pars.json", _Shown)


class DailyDeal(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._company = stage.store(Company)
        self.day = self._last_shown = self._today = date.today()
        self._shown = stage.store(_shown)
        self._shelf = Shelf(stage.games, "guild", solo=True)
        self._copied = ""

    def enter(self) -> None:
        self._shelf.read()
        self._choose(self.day)

    def update(self, seconds: float) -> None:
        self._follow_the_date()
        if self._shelf.unread and seconds:
            self._shelf.read()
            self.refresh()

    def _follow_the_date(self) -> None:
        """A page that shows today goes on doing so after midnight. An earlier day stays chosen."""
        before = self._today
        self._today = date.today()
        if before != self._today:
            if self.day == before or self.day > self._today:
                self._last_shown = self._today
                self._choose(self._today)
            self.refresh()

    def leave(self) -> None:
        self.stage.thinker.forget()

    def share_line(self) -> str:
        """Of the day's first finished game, which is the one that counts."""
        first = self._first_finished(self.day)
        experts = self._par()
        if first is None or experts is None:
            return ""
        parts = [f"{TITLE} {self.day.isoformat()}", score_text(*_score(first))]
        parts.append(
            against_par(first.rounds, experts.rounds) if first.won and experts.won else _par_text(experts)
        )
        return " · ".join(parts + [_("With help")] * first.assisted)

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, MAP)
        heading(canvas, _("Daily deal"), self.back, _("Home"))
        self._draw_week(canvas, Box(28, 92, 1224, 116))
        for panel, draw in zip(
            columns(Box(28, 218, 1224, 476), 2, 12), (self._draw_game, self._draw_result), strict=True
        ):
            canvas.panel("dark", panel)
            draw(canvas, inset(panel, 26, 22))

    def _draw_week(self, canvas: Canvas, panel: Box) -> None:
        canvas.panel("dark", panel)
        room = inset(panel, 14, 14)
        later = partial(self._turn, _WEEK) if self._last_shown < date.today() else None
        button(
            canvas,
            "earlier",
            Box(room.x, room.y, 64, room.h),
            partial(self._turn, -_WEEK),
            icon="back",
            keys=("page up", "wheel up"),
            spoken=_("The week before"),
        )
        button(
            canvas,
            "later",
            Box(room.right - 64, room.y, 64, room.h),
            later,
            icon="next",
            keys=("page down", "wheel down"),
            spoken=_("The week after"),
            reason=_("Those days are still to come."),
        )
        for back, cell in enumerate(reversed(columns(inset(room, 72, 0), _WEEK, 8))):
            day = self._last_shown - timedelta(back)
            first = self._first_finished(day)
            ink = INK if day == self.day else CREAM
            canvas.panel("chosen" if day == self.day else "button", cell)
            label = _("Today") if day == date.today() else day.isoformat()
            canvas.text(label, Box(cell.x + 4, cell.y + 6, cell.w - 8, 30), 19, ink, "bold")
            mark = (
                "star"
                if first and first.won
                else "star-empty"
                if first
                else f"icons/dice{'-dark' * (ink is INK)}"
            )
            canvas.picture(mark, around((cell.centerx, cell.y + 58), 38 if first else 28))
            canvas.target(f"day:{back}", cell, partial(self._choose, day), label=label, role="option")

    def _draw_game(self, canvas: Canvas, room: Box) -> None:
        canvas.picture("modes/guild", Box(room.x, room.y, 200, 147))
        words = _("Two Houses, the Guild, and the same cards in every home. Win in as few rounds as you can.")
        canvas.text(words, Box(room.x + 218, room.y, room.w - 218, 147), 20, align="left")
        seats = self._seats()
        bot = PERSONAS[USUAL_BOT]
        draw_seat(canvas, self.stage, DAILY_DEAL, seats, 0, Box(room.x, room.y + 162, room.w, 54))
        partners = [(False, _("With a person")), (True, _("With {name}").format(name=bot.name))]
        box = Box(room.x, room.y + 226, room.w, 50)
        chooser(canvas, "bot", box, partners, bool(seats[1].bot), self._choose_partner)
        second = Box(room.x, room.y + 286, room.w, 54)
        if seats[1].bot:
            canvas.picture(f"avatars/{bot.avatar}", Box(second.x, second.y, second.h, second.h))
            canvas.text(_(bot.style), Box(second.x + 66, second.y, second.w - 66, second.h), 18, align="left")
        else:
            draw_seat(canvas, self.stage, DAILY_DEAL, seats, 1, second)
        games = self._games(self.day)
        label = _("Continue") if self._unfinished() else _("Play again") if games else _("Start")
        start = Box(room.x, room.bottom - 72, room.w, 72)
        button(canvas, "start", start, self._play, label, "play", "primary", size=28, glows=True)

    def _draw_result(self, canvas: Canvas, room: Box) -> None:
        first = self._first_finished(self.day)
        experts = self._par()
        waiting = _("Two experts are playing this deal…")
        lines = (
            ("avatars/expert", _("Par: two experts"), score_text(*experts) if experts else waiting),
            (
                "star" if first and first.won else "star-empty",
                _("Your first try"),
                score_text(*_score(first)) if first else _("Not played yet"),
            ),
        )
        for place, (face, title, words) in enumerate(lines):
            line = Box(room.x, room.y + 78 * place, room.w, 72)
            canvas.panel("well", line)
            canvas.picture(face, around((line.x + 44, line.centery), 58))
            canvas.text(title, Box(line.x + 88, line.y + 6, line.w - 100, 28), 19, GOLD, "title", "left")
            canvas.text(words, Box(line.x + 88, line.y + 34, line.w - 100, 32), 21, align="left")
        self._draw_family(canvas, Box(room.x, room.y + 156, room.w, 144))
        shared = self.share_line()
        box = Box(room.x, room.y + 308, room.w, 62)
        if not shared or first is None:
            words = _("Any earlier day can still be played, so nothing is lost by missing one.")
            canvas.text(words, inset(Box(box.x, box.y, box.w, room.bottom - box.y), 40, 0), 20, MUTED)
            return
        canvas.panel("parchment", box)
        canvas.text(shared, inset(box, 14, 4), 18, INK)
        copy, result = columns(Box(room.x, room.bottom - 54, room.w, 54), 2, 12)
        if self._copied == shared:
            canvas.text(_("Copied. Paste it anywhere."), copy, 20, GOOD)
        else:
            button(canvas, "copy", copy, self._copy, _("Copy this line"), "log", size=22)
        button(canvas, "result", result, partial(self._show_game, first), _("Result"), "history", size=22)

    def _draw_family(self, canvas: Canvas, box: Box) -> None:
        draw_family_results(canvas, box, self._family_results())

    def _family_results(self) -> list[FirstTry]:
        return first_tries(self.stage, [e for e in self._shelf.entries if e.daily == self.day.isoformat()])

    def _games(self, day: date) -> list[Entry]:
        """Those of whoever is in the first seat, the newest first."""
        me = self._seats()[0].person
        ids_of = self.stage.store(Family).ids_of
        played = [entry for entry in self._shelf.entries if entry.daily == day.isoformat()]
        return [entry for entry in played if me in ids_of(entry)[: 1 if me == GUEST else None]]

    def _first_finished(self, day: date) -> Entry | None:
        return min((e for e in self._games(day) if e.over), key=lambda entry: entry.begun, default=None)

    def _unfinished(self) -> Entry | None:
        """Only a game of just these players goes on, or a win would be credited to someone else."""
        wanted = sorted((seat.person, seat.bot) for seat in self._seats())
        for entry in self._games(self.day):
            seats = zip(
                self.stage.store(Family).ids_of(entry), (p.bot or "" for p in entry.players), strict=True
            )
            if not entry.over and not entry.abandoned and sorted(seats) == wanted:
                return entry
        return None

    def _seats(self) -> list[Sitter]:
        """A bot is only ever the partner."""
        return sorted(self._company.seats(DAILY_DEAL, (2,)), key=lambda seat: bool(seat.bot))

    def _choose_partner(self, bot: bool) -> None:
        first, second = self._seats()
        if bot != bool(second.bot):
            others = (Sitter(id_) for id_ in self._company.for_grown_ups_games if id_ != first.person)
            self._company.arrange(
                DAILY_DEAL, (first, Sitter(bot=USUAL_BOT) if bot else next(others, Sitter()))
            )

    def _par(self) -> Score | None:
        return self._shown.value.pars.get(self.day.isoformat())

    def _choose(self, day: date) -> None:
        def found(score: Score) -> None:
            self._shown.change(lambda shown: _Shown({day.isoformat(): score} | shown.pars))
            self.refresh()

        self.day = day
        if self._par() is None:
            self.stage.thinker.ask(found, par, day)

    def _turn(self, days: int) -> None:
        self._last_shown = min(date.today(), self._last_shown + timedelta(days))
        self._choose(self._last_shown)

    def _play(self) -> None:
        self._follow_the_date()
        self._shelf.entries = self.stage.games.entries("guild", float("inf"), solo=True)
        unfinished = self._unfinished()
        session = self.stage.games.open(unfinished.name) if unfinished else None
        self.stage.push(MarketTable(self.stage, session or self._new_game(), [GoesBack()]))

    def _new_game(self) -> Session:
        players = players_in(self.stage, self._seats())
        people = [seat.person for seat in self._seats()]
        code = deal_code(daily_seed(self.day))
        notes: dict[str, object] = {DAILY.key: self.day.isoformat(), DEAL.key: code}
        if self._games(self.day) or self.stage.games.has_seen(code, people):
            notes[DEAL_SEEN_BEFORE.key] = True
        return self.stage.games.begin(
            with_people(Record(daily_setup(self.day), players, notes=notes), people)
        )

    def _show_game(self, entry: Entry) -> None:
        if session := self.stage.games.open(entry.name):
            self.stage.push(table_for(self.stage, session))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.share_line())
            self._copied = self.share_line()
        except pygame.error as error:
            self.stage.notify(_("The line cannot be copied: {cause}").format(cause=error))


def _score(entry: Entry) -> Score:
    return Score(entry.won, entry.rounds, sum(entry.scores[:-1]), entry.scores[-1])


def _par_text(experts: Score) -> str:
    return _("Par: {rounds}").format(rounds=experts.rounds) if experts.won else _("The experts lost")

"""The end of a game: who won, each side against its goal, how the race went, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from game.art.cards import city_tile
from game.art.palette import CREAM, GOLD, GOOD, MUTED, WARN
from game.engine.events import GameOver
from game.engine.market import guild
from game.engine.market.position import MarketState
from game.engine.market.turns import standings
from game.engine.records import Record
from game.i18n import _, ngettext
from game.notes import DEAL_SEEN_BEFORE, HINTS, UNDOS_PAST_REVEAL
from game.rivals.rules import Rival
from game.screens.common.faces import faces_of
from game.screens.common.marks import NIGHT
from game.screens.common.routes import begin
from game.screens.family.rating_change import rating_changes
from game.screens.market.afterwards.ceremony import Crowning, Parting
from game.screens.market.afterwards.graph import Series, draw_graph, draw_key, points_by_round
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.review.overview import ReviewOverview
from game.screens.market.rematch import deal_line, next_game, play_on_from
from game.screens.market.rival import banner_of
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Point, around, columns, rows
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.endings import how_near
from game.words.pieces import points_text

_STAGE = Box(82, 140, 440, 440)


class WayOn(NamedTuple):
    name: str
    label: str
    icon: str
    action: Callable[[], object] | None


class Result(Dialog):
    """`start` opens the next game. `following` and `seals` are as for `Parting`."""

    has_graph = True

    def __init__(
        self,
        stage: Stage,
        session: Session,
        start: Callable[[Stage, Record], None] = begin,
        following: Rival | None = None,
        seals: set[str] | None = None,
    ) -> None:
        super().__init__(stage)
        self._start = start
        self._session = session
        self._faces = faces_of(session)
        state = self._state = cast("MarketState", session.state)
        self._chronicler = session.chronicler
        self._people = [seat for seat, player in enumerate(session.players) if player.bot is None]
        self._won = bool(set(self._people) & set(state.winners))
        self._ceremony: Crowning | Parting
        if state.has_guild:
            self._faces[-1] = session.character.face
            self._ceremony = Parting(self, _STAGE, session, following, seals)
        else:
            self._ceremony = Crowning(self, _STAGE, [self._faces[seat] for seat in state.winners], self._won)
        self._lines = points_by_round(session.game, self._faces, session.character.colour)
        self._ratings = rating_changes(stage, session)
        self.timeline.play(self._ceremony.script())

    def rehearse(self, canvas: Canvas) -> None:
        """The whole ceremony at once and in silence, on a result that will not be shown."""
        self.draw(canvas)
        self.timeline.skipping = True
        while self.timeline.busy:
            self.timeline.update(0.3)
            self.timeline.draw(canvas)
            self._ceremony.draw(canvas)

    def describe(self) -> list[str]:
        state = self._state
        words = _("{name}: {points}")
        names = (
            [_("The Houses"), banner_of(self._session).name] if state.has_guild else self._chronicler.names
        )
        points = [state.houses_points, state.scores[-1]] if state.has_guild else state.scores
        sides = (
            words.format(name=name, points=points_text(n)) for name, n in zip(names, points, strict=True)
        )
        ratings = (_("Rating {change}").format(change=change) for change in self._ratings.values())
        return [self.ending(), *sides, *ratings, *self._notes()]

    def miss(self, point: Point) -> None:
        self.timeline.skip()

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1180, 684, self._chronicler.headline(self._state.winners))
        canvas.text(self.ending(), Box(room.x, room.y - 12, room.w, 44), 21)
        self._ceremony.draw(canvas)
        right = Box(_STAGE.right + 16, _STAGE.y, room.right - _STAGE.right - 16, _STAGE.h)
        sides = Box(right.x, right.y, right.w, 76 * len(self._lines) - 12 * (len(self._lines) - 2) ** 2)
        self._draw_sides(canvas, sides)
        self.draw_course(canvas, Box(right.x, sides.bottom + 8, right.w, right.h - sides.h - 8))
        canvas.text("  ·  ".join(self._notes()), Box(room.x, _STAGE.bottom + 2, room.w, 34), 16, MUTED)
        self._draw_actions(canvas, Box(room.x, room.bottom - 58, room.w, 58))

    def draw_course(self, canvas: Canvas, box: Box) -> None:
        draw_graph(canvas, box, self._lines)

    def ways_on(self) -> list[WayOn]:
        """The first is the likeliest."""
        stage, session = self.stage, self._session
        same = WayOn("same", _("Same deal"), "replay", partial(play_on_from, stage, session, 0))
        return [
            WayOn("again", _("Play again"), "dice", self._play_again),
            *([] if session.on_cardboard else [same]),
            WayOn("replay", _("Replay"), "play", stage.opener(Replay, session)),
            WayOn(
                "review", _("Review"), "hint", stage.opener(ReviewOverview, session) if self._people else None
            ),
            WayOn("home", _("Home"), "home", stage.home),
        ]

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        actions = self.ways_on()
        cells = columns(box, len(actions), 10)
        for (name, label, icon, action), cell in zip(actions, cells, strict=True):
            style = "primary" if cell is cells[0] else "button"
            button(
                canvas,
                name,
                cell,
                action,
                label,
                icon,
                style,
                glows=cell is cells[0],
                size=19,
                reason=_("Only bots played this game."),
            )

    def _play_again(self) -> None:
        self._start(self.stage, next_game(self.stage, self._session))

    def ending(self) -> str:
        if (seat := self._state.resigned) is not None:
            if self._state.has_guild:
                return _("The Houses have resigned.")
            return _("{name} has resigned.").format(name=self._chronicler.names[seat])
        ending = cast("GameOver", self._session.game.events[-1][-1])
        near = how_near(self._state, self._people, self._chronicler.names)
        return f"{self._chronicler.ending(ending)} {near}".strip()

    def _draw_sides(self, canvas: Canvas, box: Box) -> None:
        state = self._state
        names = self._chronicler.names
        lines = rows(box, len(self._lines), 6)
        if state.has_guild:
            houses = range(state.players)
            self._draw_side(canvas, lines[0], _("The Houses"), houses, self._lines[0], state.options.target)
            name = banner_of(self._session).name
            self._draw_side(
                canvas, lines[1], name, range(state.players, len(names)), self._lines[1], guild.TARGET
            )
            return
        goal = None if state.options.has_cities else state.options.target
        for seat, line in zip(
            sorted(range(state.players), key=standings(state).__getitem__), lines, strict=True
        ):
            self._draw_side(canvas, line, names[seat], range(seat, seat + 1), self._lines[seat], goal)

    def _draw_side(
        self, canvas: Canvas, box: Box, name: str, seats: range, line: Series, goal: int | None
    ) -> None:
        """Without a goal, the bar is measured against the best score."""
        state = self._state
        points = line.points[-1]
        canvas.panel("active" if seats[0] in state.winners else "dark", box)
        side = min(box.h - 14, 56)
        pitch = side * (0.9 if len(seats) < 3 else 0.6)
        for place, seat in enumerate(seats):
            canvas.picture(
                self._faces[seat], around((box.x + 12 + side / 2 + place * pitch, box.centery), side)
            )
        others = state.players - 1 if state.has_guild and len(seats) > 2 else state.has_guild
        left = box.x + 24 + side + pitch * others
        bar = Box(left, box.centery + 7, box.right - left - 150, 11)
        title = Box(bar.x, box.centery - 24, bar.w - 64, 29)
        if change := self._ratings.get(seats[0]):
            words = _("Rating {change}").format(change=change)
            colour = GOOD if change.after >= change.before else WARN
            canvas.text(words, Box(title.right - 190, title.y, 186, title.h), 18, colour, "bold", "right")
            canvas.name(name, Box(title.x, title.y, title.w - 194, title.h), 20)
        else:
            canvas.text(name, title, 20, CREAM, "bold", "left")
        if self.has_graph:
            draw_key(canvas, Box(bar.right - 58, box.centery - 16, 58, 12), line)
        canvas.pill(NIGHT, bar)
        if points:
            share = min(1, points / (goal or max(state.scores)))
            canvas.pill(line.colour, Box(bar.x, bar.y, max(bar.h, bar.w * share), bar.h))
        figure = str(points) if goal is None else _("{points} of {goal}").format(points=points, goal=goal)
        end = Box(bar.right + 6, box.y + 4, 128, box.h - 8)
        if state.options.has_cities:
            self._draw_city(canvas, Box(end.x, end.y, 92, end.h), state.seats[seats[0]].tokens)
            end = Box(end.right - 36, end.y, 36, end.h)
        canvas.text(figure, end, 26, GOLD, "bold", "right")

    def _draw_city(self, canvas: Canvas, box: Box, held: tuple[int, ...]) -> None:
        """Only a seat that holds a city can win, whatever its points."""
        if not held:
            canvas.text(_("No city"), box, 16, MUTED)
            return
        tile = Box(box.x + 2, box.y, box.h * 112 / 196, box.h)
        canvas.art(city_tile, tile, held[0])
        canvas.text(
            _("City"), Box(tile.right + 2, box.y, box.right - tile.right - 2, box.h), 16, GOLD, "bold"
        )

    def _notes(self) -> list[str]:
        session = self._session
        undos, hints = session.notes[UNDOS_PAST_REVEAL], session.notes[HINTS]
        notes = [deal_line(session)]
        if undos:
            words = ngettext("{count} undo past a revealed card", "{count} undos past a revealed card", undos)
            notes.append(words.format(count=undos))
        if hints:
            notes.append(ngettext("{count} hint", "{count} hints", hints).format(count=hints))
        plain_classic = not self._state.has_guild and self._state.options.module == "none"
        if hints and plain_classic and self._people and len(self._people) < self._state.players:
            notes.append(_("Not rated: hints were used"))
        if session.notes[DEAL_SEEN_BEFORE]:
            notes.append(_("This deal had been seen before"))
        return [note for note in notes if note]

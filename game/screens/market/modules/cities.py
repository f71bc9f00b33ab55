"""Cities lie where the nobles would, and show how near the reader is."""

from game.art.cards import city_needs, city_tile
from game.art.palette import GOLD
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import CITIES, replaced
from game.engine.market.modules.cities import other_gem, points_short
from game.engine.market.position import Seat
from game.engine.moves import ChooseCity
from game.i18n import N_, _
from game.screens.common.marks import NIGHT
from game.screens.common.pages import Figure, Page
from game.screens.market.modules.extension import Extension
from game.screens.market.pieces.goals import Gap, Goal
from game.screens.market.pieces.market_view import Marks
from game.screens.market.pieces.prices import draw_lack
from game.screens.market.pieces.race import draw_city_race
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.motion import fly, ring
from game.ui.timeline import Script, Tween
from game.words.modules import MODULE_NAMES
from game.words.pieces import points_text

_LEAST_MARKED = 170
"""On a lower tile, as in the review, the marks would cover each other and its figures."""


class CitiesOnTable(Extension):
    title = MODULE_NAMES["cities"]
    summary = N_(
        "Have the points and the bonuses that a city shows, and it is yours. That starts the last round."
    )
    pages = (
        Page(
            title,
            N_(
                "Three cities take the nobles' place, and points alone end nothing.\n\nAt the end of your turn you take a city if you have its points and its bonuses. The wheel of colours asks for that many of any one gem that the tile does not name. If you meet several, you choose.\n\nThe round is then finished. Of the players with a city, most points wins; then fewest cards."
            ),
            (
                Figure(
                    tuple(((city_tile, city), 126, 220) for city in (1, 12, 13)),
                    N_("Points in the star, bonuses at the side"),
                ),
            ),
        ),
    )

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        scene = self.scene
        seat = scene.state.seats[self.scene.reader]
        holders = {city: index for index, hand in enumerate(scene.board.hands) for city in hand.tokens}
        for city, box in self.places.cities.items():
            canvas.shadow(box)
            canvas.art(city_tile, box, city)
            if city in holders:
                canvas.pill(NIGHT, box, alpha=0.45, radius=8)
                canvas.picture(scene.faces[holders[city]], _flag(box))
                continue
            if box.h < _LEAST_MARKED:
                continue
            draw_lack(canvas, (box.x + 0.26 * box.w, box.y + 0.14 * box.h), points_short(seat, city))
            for gem, count, height in city_needs(city):
                owned = seat.bonuses[other_gem(seat, city) if gem is None else gem]
                draw_lack(canvas, (box.x + 0.4 * box.w + 14, box.y + height * box.h), count - owned, 20)

    def script(self, event: ev.Event) -> Script:
        if isinstance(event, ev.CityTaken):
            scene = self.scene
            box = self.places.cities[event.city]
            scene.sound("noble")
            seat = self.places.houses[event.seat].avatar
            path = fly((picture, scene.faces[event.seat]), seat, _flag(box), scene.calm)
            yield [Tween(0.7, ring([box], GOLD)), Tween(0.7, path)]
            scene.board.hands[event.seat].tokens.append(event.city)
            yield Tween(0.5, ring([box], GOLD))

    def goals(self) -> list[Goal]:
        return [self._goal(city) for city in self.scene.state.cities]

    def _goal(self, city: int) -> Goal:
        points = points_text(CITIES[city].points)
        words = _("This city asks for {points} and the cards that it shows.").format(points=points)
        if CITIES[city].other:
            words += " " + _("The wheel stands for any one gem that the tile does not name.")
        label = _("The city that asks for {points}").format(points=points)
        gaps = [_gap(seat, city) for seat in self.scene.state.seats]
        return Goal(f"city:{city}", self.places.cities[city], label, words, gaps, ChooseCity(city))

    def draw_race(self, canvas: Canvas, box: Box) -> bool:
        scene = self.scene
        cities = self.scene.setup.cities
        length = min(_gap(Seat(), city).size for city in cities)
        open_to_all = scene.state.cities or cities
        to_go = [
            0 if seat.tokens else min(length, *(_gap(seat, city).size for city in open_to_all))
            for seat in scene.state.seats
        ]
        canvas.part(draw_city_race, box, to_go, length, scene.faces)
        return True

    def question(self, first_time: bool) -> str:
        return _("You meet several cities: choose one of them first.")


def _gap(seat: Seat, city: int) -> Gap:
    facts = CITIES[city]
    other = other_gem(seat, city)
    needs = replaced(facts.needs, other, facts.other) if facts.other else facts.needs
    return Gap.of(seat, needs, facts.points)


def _flag(tile: Box) -> Box:
    return around(tile.center, 76)

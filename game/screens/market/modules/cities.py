"""Cities lie where the nobles would, and show how near the reader is."""

from functools import partial

from game.art.cards import city_needs, city_tile
from game.art.palette import GOLD
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import CITIES
from game.engine.market.modules.cities import cards_short, cities_met, other_gem, points_short
from game.engine.moves import ChooseCity
from game.i18n import N_, _, ngettext
from game.screens.common.marks import NIGHT
from game.screens.common.pages import Figure, Page
from game.screens.market.modules.extension import Attempt, Extension
from game.screens.market.pieces.market_view import CHOSEN, Marks
from game.screens.market.pieces.prices import draw_lack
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
        seat = scene.state.seats[self.reader]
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
            scene, box = self.scene, self.places.cities[event.city]
            scene.sound("noble")
            seat = self.places.houses[event.seat].avatar
            path = fly((picture, scene.faces[event.seat]), seat, _flag(box), scene.calm)
            yield [Tween(0.7, ring([box], GOLD)), Tween(0.7, path)]
            scene.board.hands[event.seat].tokens.append(event.city)
            yield Tween(0.5, ring([box], GOLD))

    def ask(self, canvas: Canvas, attempt: Attempt) -> bool:
        state = self.scene.state
        choosing = state.pending == "city"
        for city in state.cities:
            box = self.places.cities[city]
            if choosing and city in cities_met(state, state.seats[state.turn]):
                canvas.glow(box, CHOSEN)
            tap = partial(attempt, ChooseCity(city)) if choosing else partial(self._explain, city)
            canvas.target(f"city:{city}", box, tap)
        return choosing

    def question(self, first_time: bool) -> str:
        return _("You meet several cities: choose one of them first.")

    def _explain(self, city: int) -> None:
        seat = self.scene.state.seats[self.reader]
        cards = ngettext("{count} card", "{count} cards", cards_short(seat, city)).format(
            count=cards_short(seat, city)
        )
        words = _("Still to get for this city: {points} and {cards}.").format(
            points=points_text(points_short(seat, city)), cards=cards
        )
        wheel = _("The wheel stands for any one gem that the tile does not name.") * bool(CITIES[city].other)
        self.scene.say(f"{words} {wheel}".strip())


def _flag(tile: Box) -> Box:
    return around(tile.center, 76)

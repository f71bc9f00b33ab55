"""The five trading posts, on a board under the market, with the shields of those who hold them."""

from game.art.cards import need_tab
from game.art.palette import GOLD as GOLD_INK
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import GEMS, GOLD
from game.engine.market.modules.posts import POSTS, acting_post
from game.engine.moves import Extra
from game.engine.rules import refusal
from game.i18n import N_, _
from game.screens.common.pages import Figure, Page, picture_piece
from game.screens.market.modules.extension import Extension
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.goals import Gap, Goal
from game.screens.market.pieces.market_view import CHOSEN, Marks
from game.screens.market.pieces.places import chip_box
from game.screens.market.pieces.prices import draw_lack
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns
from game.ui.motion import fly, ring
from game.ui.timeline import Script, Tween
from game.words.modules import MODULE_NAMES, POST_POWERS
from game.words.pieces import chips_text

_CAPTIONS = {
    1: N_("Buy a card:\n+1 gem"),
    2: N_("Take a pair:\n+1 gem"),
    3: N_("1 gold pays for 2 gems"),
    4: N_("5 points"),
    5: N_("1 point for each post"),
}


class PostsOnTable(Extension):
    title = MODULE_NAMES["posts"]
    summary = N_(
        "Own the bonuses that a trading post shows, and its power is yours for good. Anyone can gain all five."
    )
    pages = (
        Page(
            title,
            N_(
                "At the end of your turn you gain every post whose bonuses you have.\n\n1. After each purchase, take one gem.\n2. After taking two of one gem, take one of another.\n3. Each gold pays for two of one gem, with no change.\n4. 5 points. It also needs a noble.\n5. 1 point for each of your posts, this one too.\n\nAn extra gem must be taken if there is one, and is never gold."
            ),
            (
                Figure(
                    tuple(picture_piece(f"modules/post-{post}", 120) for post in (1, 2, 3)),
                    N_("Posts 1 to 3 give chips"),
                ),
                Figure(
                    tuple(picture_piece(f"modules/post-{post}", 120) for post in (4, 5)),
                    N_("Posts 4 and 5 give points"),
                ),
            ),
        ),
    )
    shelf = 88

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._boxes = dict(zip(POSTS, columns(self.places.shelf, len(POSTS), 5), strict=True))

    def _shield(self, post: int, seat: int) -> Box:
        box = self._boxes[post]
        pitch = 40 / max(2, self.scene.setup.players - 1)
        return Box(box.right - 26 - pitch * seat, box.bottom - 29, 22, 25)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        hands = self.scene.board.hands
        seat = self.scene.state.seats[self.scene.reader]
        for post, box in self._boxes.items():
            held = post in hands[self.scene.reader].tokens
            canvas.panel("active" if held else "dark", box)
            canvas.text(_(_CAPTIONS[post]), Box(box.x + 70, box.y + 2, box.w - 73, 56), 14, face="bold")
            canvas.picture(f"modules/post-{post}", Box(box.x + 68, box.bottom - 28, 37, 23))
            needs = [(gem, count) for gem, count in enumerate(POSTS[post].needs) if count]
            tabs = [Box(box.x + 6, box.y + 7 + 32 * row, 39, 29) for row in range(2)]
            lacks = [count - seat.bonuses[gem] for gem, count in needs]
            for tab, need in zip(tabs, needs, strict=False):
                canvas.art(need_tab, tab, *need)
            if POSTS[post].nobles:
                canvas.picture("modules/noble", around(tabs[1].center, 29))
                lacks.append(POSTS[post].nobles - len(seat.nobles))
            for tab, lacking in zip(tabs, [] if held else lacks, strict=False):
                draw_lack(canvas, (tab.right + 12, tab.centery - 3), lacking, 18)
            for index, hand in enumerate(hands):
                if post in hand.tokens:
                    canvas.picture(f"modules/shield-{index}", shield := self._shield(post, index))
                    canvas.picture(self.scene.faces[index], around((shield.centerx, shield.y + 11), 16))

    def script(self, event: ev.Event) -> Script:
        scene = self.scene
        if isinstance(event, ev.PostGained):
            scene.sound("star")
            shield = (picture, f"modules/shield-{event.seat}")
            lit = ring([self._boxes[event.post]], GOLD_INK)
            raised = around(self.places.houses[event.seat].hand.center, 62, 70)
            path = fly(shield, raised, self._shield(event.post, event.seat), scene.calm)
            yield [Tween(0.6, path), Tween(0.6, lit)]
            scene.board.hands[event.seat].tokens.append(event.post)
            yield [
                Tween(0.7, lit),
                *self.director.change_score(event.seat, event.points),
            ]
        elif isinstance(event, ev.PostActed):
            scene.sound("correct")
            chips = (
                []
                if event.gem == GOLD
                else self.director.chips_from_bank(event.seat, [event.gem], scene.dropped)
            )
            yield [Tween(0.5, ring([self._boxes[event.post]], GOLD_INK)), *chips]

    def goals(self) -> list[Goal]:
        return [self._goal(post) for post in POSTS]

    def _goal(self, post: int) -> Goal:
        needs, nobles = POSTS[post]
        words = (
            _("Needs a noble, and these cards: {needs}. {power}")
            if nobles
            else _("Needs these cards: {needs}. {power}")
        )
        words = words.format(needs=chips_text(needs), power=_(POST_POWERS[post]))
        gaps = [Gap.of(seat, needs, nobles=nobles) for seat in self.scene.state.seats]
        label = _("Trading post: {power}").format(power=_(POST_POWERS[post]))
        return Goal(f"post:{post}", self._boxes[post], label, words, gaps)

    def mark_question(self, canvas: Canvas) -> None:
        state = self.scene.state
        canvas.glow(self._boxes[acting_post(state)], GOLD_INK)
        for gem in GEMS:
            if refusal(state, Extra(gem)) is None:
                canvas.glow(chip_box(self.places.bank[gem]).inflate(-4, -4), CHOSEN, circle=True)

    def question(self, first_time: bool) -> str:
        power = _(POST_POWERS[acting_post(self.scene.state)])
        return (
            _("Your trading post acts. {power}").format(power=power)
            if first_time
            else _("Take your extra gem.")
        )

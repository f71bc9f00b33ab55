"""One person: their name and face, results, rating, and what they have beaten."""

from functools import partial

from game.art.palette import CREAM, GOLD, GOOD, MUTED
from game.art.pictures import backdrop
from game.engine.records import MAX_NAME
from game.i18n import _, ngettext
from game.rivals.rules import RIVALS
from game.screens.children.erasing import erase_progress
from game.screens.common.faces import draw_portrait
from game.screens.family.merging import MergePicker, merge_partners
from game.screens.family.picker import AvatarPicker
from game.screens.family.results import PER_PAGE, draw_results, lines_of, spoken_row
from game.screens.family.shelf import Shelf
from game.screens.family.trends import Trends
from game.storage.family import Family
from game.storage.homes import Homes
from game.storage.people import Person
from game.storage.profiles import profile_of
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.geometry import Box, around, centred_row, inset
from game.ui.paging import Pager
from game.ui.stage import Scene, Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, chooser, disc, heading

_WHO, _RESULTS = Box(28, 92, 252, 602), Box(292, 92, 536, 602)
_RATING, _BEATEN = Box(840, 92, 412, 366), Box(840, 470, 412, 224)


class ProfileScreen(Scene):
    def __init__(self, stage: Stage, person: Person) -> None:
        super().__init__(stage)
        self._family = stage.store(Family)
        self._person = person
        self._shelf = Shelf(stage.games)
        self._trends = Trends(stage, person.id)
        self._read()

    def _read(self) -> None:
        self._shelf.read()
        self.profile = profile_of(self._person.id, self._shelf.entries, self._family.owners)
        self._lines = lines_of(self.profile, self._family)
        self._pager = Pager(len(self._lines), PER_PAGE)
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._shelf.unread and seconds:
            self._read()

    def draw(self, canvas: Canvas) -> None:
        self._person = self._family.get(self._person.id) or self._person
        canvas.background(backdrop)
        canvas.dim(0.45)
        heading(canvas, self._person.title, self.back, _("Family"))
        for panel in (_WHO, _RESULTS, _RATING, _BEATEN):
            canvas.panel("dark", panel)
        self._draw_person(canvas, inset(_WHO, 18))
        self._draw_results(canvas, inset(_RESULTS, 20, 14))
        self._trends.draw(canvas, inset(_RATING, 20, 14), self.profile.ratings, self._shelf.entries)
        self._draw_beaten(canvas, inset(_BEATEN, 20, 14))

    def describe(self) -> list[str]:
        profile = self.profile
        results = [sentence for row in self._lines if (sentence := spoken_row(row))]
        rivals = [_(rival.name) for rival in RIVALS if rival.key in profile.rivals]
        beaten = [_("Rivals beaten") + ": " + ", ".join(rivals)] if rivals else []
        return [
            *results,
            *self._trends.describe(profile.ratings, self._shelf.entries),
            *beaten,
            *[self._purse()] * self._person.is_child,
            *self._counts(),
        ]

    def _counts(self) -> tuple[str, ...]:
        ports = len(self.stage.store(Voyages).passage(self._person.id).best)
        puzzles, dailies = len(self.profile.puzzles), len(self.profile.dailies)
        return (
            ngettext("{count} port taken on the Voyage", "{count} ports taken on the Voyage", ports).format(
                count=ports
            ),
            ngettext("{count} puzzle solved", "{count} puzzles solved", puzzles).format(count=puzzles),
            ngettext("{count} daily deal won", "{count} daily deals won", dailies).format(count=dailies),
        )

    def _draw_person(self, canvas: Canvas, room: Box) -> None:
        person, family = self._person, self._family

        def line(top: float) -> Box:
            return Box(room.x, room.y + top, room.w, 54)

        draw_portrait(canvas, person, around((room.centerx, room.y + 106), 196))
        rename = TextEntry(self.stage, _("Name"), person.name, MAX_NAME, partial(family.rename, person.id))
        button(canvas, "rename", line(226), partial(self.stage.push, rename), _("Change name"), size=19)
        faces = AvatarPicker(self.stage, person)
        button(canvas, "face", line(290), partial(self.stage.push, faces), _("Change face"), size=19)
        ages = [(False, _("Adult")), (True, _("Child"))]
        chooser(canvas, "child", line(354), ages, person.is_child, partial(family.set_child, person.id), 17)
        if person.is_child:
            canvas.text(self._purse(), Box(room.x, room.y + 412, room.w, 32), 18, GOLD, "bold")
        if merge_partners(self.stage, person):
            merge = self.stage.opener(MergePicker, person, self._show)
            button(canvas, "merge", line(room.h - 118), merge, _("The same person as…"), size=18)
        button(canvas, "remove", line(room.h - 54), self._ask_to_remove, _("Remove"), "trash", size=19)

    def _purse(self) -> str:
        gems = sum(self.stage.store(Homes).of(self._person.id).purse)
        return ngettext("{count} gem in the purse", "{count} gems in the purse", gems).format(count=gems)

    def _show(self, person: Person) -> None:
        self.stage.replace(ProfileScreen(self.stage, person))

    def _draw_results(self, canvas: Canvas, room: Box) -> None:
        if self._lines:
            draw_results(canvas, room, self._pager.shown(self._lines))
        else:
            words = _("No finished game yet. Choose {name} for a seat when you set one up.")
            canvas.text(words.format(name=self._person.title), inset(room, 40), 21, MUTED)
        if self._shelf.unread:
            canvas.text(self._shelf.progress, Box(room.x, room.bottom - 44, room.w, 36), 18, GOLD)
        elif self._pager.pages > 1:
            self._pager.draw(canvas, (room.centerx, room.bottom - 28))
        elif self._lines:
            words = _("To give a game to someone else, tap “…” beside it in Past games.")
            canvas.text(words, Box(room.x, room.bottom - 48, room.w, 48), 16, MUTED)

    def _draw_beaten(self, canvas: Canvas, room: Box) -> None:
        profile = self.profile
        canvas.text(_("Rivals beaten"), Box(room.x, room.y, room.w - 110, 40), 24, GOLD, "title", "left")
        beaten = [profile.rivals.get(rival.key) for rival in RIVALS]
        words = _("{won} of {played}").format(won=len(beaten) - beaten.count(None), played=len(beaten))
        canvas.text(words, Box(room.right - 110, room.y, 110, 40), 22, CREAM, "bold", "right")
        side = min(52, room.w / len(RIVALS) - 3)
        crests = centred_row((room.centerx, room.y + 72), len(RIVALS), side, side, 3)
        for rival, unaided, box in zip(RIVALS, beaten, crests, strict=True):
            canvas.picture(rival.crest, box, alpha=0.22 if unaided is None else 1)
            if unaided is not None:
                mark = around((box.centerx, box.bottom + 4), 20)
                disc(canvas, GOOD if unaided else MUTED, "check" if unaided else "hint", mark)
        for number, count in enumerate(self._counts()):
            canvas.text(count, Box(room.x, room.y + 118 + 25 * number, room.w, 25), 18, CREAM, align="left")

    def _ask_to_remove(self) -> None:
        words = _(
            "Remove {name}? All that they have learnt and earned is erased for good. "
            "Their games stay under Past games."
        )
        self.stage.push(
            Question(self.stage, words.format(name=self._person.title), _("Remove"), self._remove)
        )

    def _remove(self) -> None:
        erase_progress(self.stage, self._person.id)
        self._family.remove(self._person.id)
        self.stage.pop()

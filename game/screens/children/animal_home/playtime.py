"""What is going on in one place of a home: which things are astir, and what is about to happen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from game.screens.children.animal_home import acts, things
from game.storage.homes import Belonging, Homes
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.voice.narrator import Narrator


@dataclass
class Stir:
    """One thing's animation. It began in the state `before`, and may go to a `partner` and back."""

    seconds: float
    before: int
    partner: Belonging | None = None
    age: float = 0

    @property
    def progress(self) -> float:
        return min(1, self.age / self.seconds)


class CloseUp(Protocol):
    """A toy that fills the screen, so that its parts are large enough for a finger."""

    def update(self, seconds: float) -> bool:
        """Returns whether its picture has changed."""
        ...

    def draw(self, canvas: Canvas) -> None: ...


class Playtime:
    """`tune` is what was last played on the xylophone, which the birds sing back."""

    def __init__(self, stage: Stage, child: int, animal: str, place: str, narrator: Narrator) -> None:
        self.stage = stage
        self.place = place
        self.narrator = narrator
        self.resident = acts.Resident(animal)
        self.stirs: dict[str, Stir] = {}
        self.close_up: CloseUp | None = None
        self.tune: list[int] = []
        self._child = child
        self._due: list[tuple[float, Callable[[], object]]] = []

    @property
    def busy(self) -> bool:
        return bool(self.stirs or self._due) or self.resident.busy

    @property
    def owned(self) -> list[Belonging]:
        return things.belongings(self.stage.store(Homes).of(self._child))

    @property
    def here(self) -> list[Belonging]:
        return [each for each in self.owned if each.place == self.place and not each.worn]

    def find(self, *names: str) -> Belonging | None:
        """The first of these that stands in this place."""
        here = {each.name: each for each in self.here}
        return next((here[name] for name in names if name in here), None)

    def put(self, *changed: Belonging) -> None:
        self.stage.store(Homes).put(self._child, *changed)

    def stir(
        self, thing: Belonging, seconds: float, state: int | None = None, partner: Belonging | None = None
    ) -> None:
        """Begin its animation, and perhaps leave it in a new state."""
        self.stirs[thing.name] = Stir(seconds, thing.state, partner)
        if state is not None and state != thing.state:
            self.put(replace(thing, state=state))

    def sound(self, effect: str) -> None:
        self.stage.audio.play(effect)

    def announce(self, thing: Belonging) -> None:
        """Its line, unless the child is still playing with it."""
        if thing.name not in self.stirs:
            self.narrator.cut_in(things.THINGS[thing.name].cue)

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        self._due.append((seconds, action))

    def later_with(self, seconds: float, name: str, action: Callable[[Belonging], object]) -> None:
        """With that thing as it is then, if it is still here."""

        def act() -> None:
            if thing := self.find(name):
                action(thing)

        self.later(seconds, act)

    def update(self, seconds: float) -> None:
        self.resident.update(seconds)
        for stir in self.stirs.values():
            stir.age += seconds
        self.stirs = {name: stir for name, stir in self.stirs.items() if stir.age < stir.seconds}
        ready = [action for delay, action in self._due if delay <= seconds]
        self._due = [(delay - seconds, action) for delay, action in self._due if delay > seconds]
        for action in ready:
            action()

    def calm_down(self) -> None:
        self.stirs = {}
        self._due = []
        self.close_up = None

"""All that the stall sells, in its order, and what each thing does."""

from typing import NamedTuple

from game.art.clothes import SLOTS, Slot
from game.i18n import N_, _
from game.learning.paying import LOWEST_PRICE
from game.storage.homes import STICKER, AnimalHome, Belonging
from game.voice.animal_home import HOME_LINES
from game.voice.shared import SHARED_LINES, STICKERS

PLACES = {
    "room": N_("The room"),
    "garden": N_("The garden"),
    "beach": N_("The beach"),
    "snow": N_("The snow"),
}

_ON_OFFER = 3
_HEAD_START = 2


class Use(NamedTuple):
    """How a thing answers a touch: its `motion`, the picture that rises from it, and its sound.

    The animal gets on one with a `seat`, which is how far below the middle its feet go,
    as a share of the thing's size; there it may sit `inside`, behind the thing, or lie at a `tilt`.
    """

    motion: str
    puff: str
    sound: str
    seat: float | None = None
    inside: bool = False
    tilt: float = 0
    rider_size: float = 0.68


CLOTHES = Use("hop", "sparkle", "star")
FOOD = Use("bite", "heart", "pop")
FRIEND, WALKER = Use("hop", "heart", "correct"), Use("drive", "heart", "correct")
SINGER, FLIER = Use("hop", "animal_home/note", "turn"), Use("fly", "star", "noble")
BOUNCER, SPINNER = Use("bounce", "star", "drum"), Use("spin", "sparkle", "turn")
MUSIC, CHIME = Use("rock", "animal_home/note", "noble"), Use("rock", "animal_home/note", "correct")
SPLASHER, GROWER = Use("rock", "animal_home/drop", "splash"), Use("swell", "sparkle", "reveal")
LIGHT = Use("shine", "sparkle", "star")
BED = Use("breathe", "animal_home/dream", "turn", seat=0.33, inside=True, tilt=68, rider_size=0.62)
SHELTER, CHAIR = (
    Use("breathe", "animal_home/dream", "turn", seat=0.45, rider_size=0.4),
    Use("breathe", "heart", "turn", seat=0.3),
)
ROCKER, SWING = Use("rock", "star", "reveal", seat=0.16), Use("sway", "star", "reveal", seat=0.3)
CART = Use("drive", "star", "reveal", seat=0.26, inside=True)
BOAT = Use("drive", "animal_home/drop", "reveal", seat=0.32, inside=True)


class Thing(NamedTuple):
    """A new one is put with its middle at `x` and `y` in its `place`."""

    name: str
    use: Use
    size: int
    place: str
    x: int
    y: int

    @property
    def new(self) -> Belonging:
        return Belonging(self.name, self.place, self.x, self.y)

    @property
    def slot(self) -> Slot | None:
        return SLOTS.get(self.name)

    @property
    def cue(self) -> str:
        return self.name.replace("-", "_") if self.name.startswith(STICKER) else f"thing_{self.name}"

    @property
    def words(self) -> str:
        """What the voice says of it."""
        script = SHARED_LINES if self.name.startswith(STICKER) else HOME_LINES
        return _(script.cues[self.cue][0])

    @property
    def is_alive(self) -> bool:
        return self.use in (FRIEND, WALKER, SINGER, FLIER) or self.name in ("goldfish", "seal", "octopus")


WARES = (
    Thing("wizard_hat", CLOTHES, 112, "room", 215, 222),
    Thing("rocking_horse", ROCKER, 200, "room", 290, 580),
    Thing("mouse", FRIEND, 100, "room", 852, 484),
    Thing("pancakes", FOOD, 104, "room", 868, 212),
    Thing("bed", BED, 260, "room", 1120, 390),
    Thing("bow_tie", CLOTHES, 104, "room", 412, 254),
    Thing("top", SPINNER, 96, "room", 465, 630),
    Thing("lamp", LIGHT, 190, "room", 440, 385),
    Thing("cupcake", FOOD, 96, "room", 1066, 216),
    Thing("puppy", FRIEND, 130, "room", 900, 611),
    Thing("blocks", BOUNCER, 124, "room", 776, 620),
    Thing("spectacles", CLOTHES, 104, "room", 315, 238),
    Thing("armchair", CHAIR, 200, "room", 250, 390),
    Thing("xylophone", MUSIC, 110, "room", 952, 478),
    Thing("goldfish", SPLASHER, 104, "room", 968, 212),
    Thing("clock", CHIME, 130, "room", 1195, 185),
    Thing("wreath", CLOTHES, 112, "garden", 320, 520),
    Thing("hedgehog", FRIEND, 108, "garden", 800, 626),
    Thing("swing", SWING, 270, "garden", 280, 335),
    Thing("carrots", FOOD, 104, "garden", 200, 628),
    Thing("watering_can", SPLASHER, 104, "garden", 480, 628),
    Thing("wings", CLOTHES, 120, "garden", 770, 240),
    Thing("bird", SINGER, 96, "garden", 560, 282),
    Thing("watermelon", FOOD, 100, "garden", 915, 630),
    Thing("tent", SHELTER, 230, "garden", 900, 305),
    Thing("pinwheel", SPINNER, 120, "garden", 180, 515),
    Thing("sunflower", GROWER, 160, "garden", 480, 480),
    Thing("hen", FRIEND, 116, "garden", 810, 492),
    Thing("straw_hat", CLOTHES, 112, "garden", 1200, 345),
    Thing("wagon", CART, 180, "garden", 335, 612),
    Thing("honey", FOOD, 96, "garden", 935, 507),
    Thing("fountain", SPLASHER, 170, "garden", 1110, 455),
    Thing("pirate_hat", CLOTHES, 112, "beach", 455, 504),
    Thing("crab", WALKER, 108, "beach", 790, 626),
    Thing("sandcastle", GROWER, 170, "beach", 920, 490),
    Thing("sunglasses", CLOTHES, 104, "beach", 460, 628),
    Thing("lolly", FOOD, 100, "beach", 910, 630),
    Thing("deckchair", CHAIR, 190, "beach", 240, 505),
    Thing("seal", BOUNCER, 150, "beach", 510, 345),
    Thing("beach_ball", BOUNCER, 100, "beach", 775, 510),
    Thing("rowing_boat", BOAT, 220, "beach", 900, 290),
    Thing("pineapple", FOOD, 104, "beach", 1050, 505),
    Thing("garland", CLOTHES, 104, "beach", 345, 638),
    Thing("parasol", SPINNER, 200, "beach", 340, 400),
    Thing("octopus", SPLASHER, 120, "beach", 660, 330),
    Thing("shell", LIGHT, 96, "beach", 1170, 487),
    Thing("parrot", SINGER, 120, "beach", 1090, 390),
    Thing("lemonade", FOOD, 96, "beach", 200, 642),
    Thing("bobble_hat", CLOTHES, 112, "snow", 520, 364),
    Thing("penguin", WALKER, 130, "snow", 800, 495),
    Thing("sledge", CART, 190, "snow", 300, 612),
    Thing("cocoa", FOOD, 96, "snow", 790, 632),
    Thing("scarf", CLOTHES, 104, "snow", 480, 528),
    Thing("igloo", SHELTER, 230, "snow", 270, 375),
    Thing("lantern", LIGHT, 104, "snow", 430, 428),
    Thing("gingerbread", FOOD, 100, "snow", 450, 635),
    Thing("campfire", LIGHT, 120, "snow", 910, 620),
    Thing("reindeer", FRIEND, 150, "snow", 935, 475),
    Thing("telescope", LIGHT, 150, "snow", 780, 355),
    Thing("star_glasses", CLOTHES, 104, "snow", 350, 512),
    Thing("fir", LIGHT, 210, "snow", 1170, 425),
    Thing("pretzel", FOOD, 96, "snow", 1045, 482),
    Thing("crown", CLOTHES, 112, "snow", 190, 535),
    Thing("dragon", FLIER, 160, "snow", 1000, 330),
)
_STICKERS = tuple(
    Thing(STICKER + name, BOUNCER._replace(sound="pop"), 124, "garden", 0, 0) for name in STICKERS
)
THINGS = {thing.name: thing for thing in (*WARES, *_STICKERS)}


def belongings(home: AnimalHome) -> list[Belonging]:
    """With the stickers that are still in the chest, and without what only a later release knows."""
    listed = {each.name: each for each in home.belongings if each.name in THINGS}
    unused = [Belonging(thing.name) for thing in _STICKERS[: home.stickers] if thing.name not in listed]
    return [*unused, *listed.values()]


def is_golden(name: str, home: AnimalHome) -> bool:
    """After the last sticker, they came again in gold."""
    return THINGS[name] in _STICKERS[: max(0, home.stickers - len(_STICKERS))]


def open_places(home: AnimalHome) -> list[str]:
    """A place opens with its first thing."""
    reached = {"room"} | {place for b in belongings(home) for place in (b.place, THINGS[b.name].place)}
    return [place for place in PLACES if place in reached]


def on_offer(home: AnimalHome) -> list[Thing]:
    """A thing for each game, chosen from the next three."""
    owned = {each.name for each in home.belongings}
    left = [thing for thing in WARES if thing.name not in owned]
    gems = sum(home.purse)
    if left and len(WARES) - len(left) < home.games + _HEAD_START and gems >= LOWEST_PRICE:
        return left[:_ON_OFFER]
    return []

"""What the children's animals are called."""

from game.i18n import N_

ANIMALS = {
    "fox": N_("Fox"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "owl": N_("Little Owl"),
    "cat": N_("Cat"),
    "frog": N_("Frog"),
    "panda": N_("Panda"),
    "lion": N_("Lion"),
}

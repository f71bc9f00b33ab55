"""How contracts stand, in words."""

from game.i18n import _, pgettext
from game.voyage.logbook import Logbook, Standing
from game.voyage.terms import Status


def progress_text(standing: Standing) -> str:
    contract, status, reached, figure = standing
    if status is Status.KEPT:
        return pgettext("contract", "Kept")
    if status is Status.BROKEN:
        return pgettext("contract", "Broken")
    if not figure:
        return _("Kept so far")
    if contract.terms == "most":
        return _("{count}, limit {figure}").format(count=reached, figure=figure)
    if contract.by_round is not None:
        words = _("{count} of {figure} by round {round}")
        return words.format(count=reached, figure=figure, round=contract.by_round)
    return _("{points} of {goal}").format(points=reached, goal=figure)


def standings_text(log: Logbook) -> list[str]:
    houses = log.state.players
    options = log.state.options
    return [f"{each.contract.text(houses, options)} {progress_text(each)}." for each in log.standings]

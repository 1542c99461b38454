"""The entry point of All at once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class AllAtOnceGame(Game):
    """Gives the app the screens of All at once."""

    name = "all-at-once"
    title = tr_noop("All at once")
    blurb = tr_noop("Everybody guesses every card")
    has_lesson = True
    way_of = "macroscope"

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.shared.all_at_once.rules_pages import PAGES

        return PAGES


GAME = AllAtOnceGame()

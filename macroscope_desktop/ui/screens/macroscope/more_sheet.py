"""The sheet behind More, with every single option of Macroscope."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import MOST_ROUNDS
from macroscope_desktop.sessions.macroscope.ways import SetUpChoices
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Policy, flexible
from macroscope_desktop.ui.kit.screen import Sheet
from macroscope_desktop.ui.shared.player_sheet import AGE_ICONS
from macroscope_desktop.ui.shared.set_up import SetUp, option
from macroscope_desktop.ui.shared.set_up.looks import LOOK_NAMES, look_icon
from macroscope_desktop.words import tr, tr_noop, trn


class _Option(NamedTuple):
    """One toggle, and the fields of the choices that it sets."""

    name: str
    label: str
    icon: art.Icon
    fields: Mapping[str, Any]

    def is_chosen(self, choices: SetUpChoices) -> bool:
        """Tell whether the choices have all of this option's fields."""
        return all(getattr(choices, field) == value for field, value in self.fields.items())


def _variant_option(name: str, label: str, icon: art.Icon) -> _Option:
    variant = {"together": "junior", "at-once": "standard"}.get(name, name)
    fields = {"variant": variant, "together": name == "together", "at_once": name == "at-once"}
    return _Option(f"variant-{name}", label, icon, fields)


def _guess_option(name: str, label: str, icon: str, offers: int = 0) -> _Option:
    return _Option(f"guesses-{name}", label, icon, {"typed": name == "typed", "offers": offers})


def _dice_option(name: str, label: str, icon: str) -> _Option:
    return _Option(f"dice-{name}", label, icon, {"dice": True, "roll_by_hand": name == "hand"})


_LINES: dict[str, Sequence[_Option]] = {
    tr_noop("Rules"): (
        _variant_option("standard", tr_noop("Classic"), "crystal"),
        _variant_option("easy", tr_noop("Easy"), "star"),
        _variant_option("junior", tr_noop("Little ones"), AGE_ICONS["little"]),
        _variant_option("together", tr_noop("Little ones, together"), "family"),
        _variant_option("at-once", tr_noop("All at once"), "hand"),
    ),
    tr_noop("Guesses"): (
        _guess_option("spoken", tr_noop("Spoken"), "speak"),
        _guess_option("typed", tr_noop("Typed"), "keyboard"),
        _guess_option("6", tr_noop("Among 6 pictures"), "picture", 6),
        _guess_option("12", tr_noop("Among 12 pictures"), "cards", 12),
    ),
    tr_noop("Windows"): [
        _Option(f"look-{look}", name, look_icon(look), {"look": look})
        for look, name in LOOK_NAMES.items()
    ],
    tr_noop("Dice"): (
        _dice_option("auto", tr_noop("They roll by themselves"), "dice"),
        _dice_option("hand", tr_noop("We roll them"), "hand"),
        _Option("dice-none", tr_noop("No dice"), "windows", {"dice": False}),
    ),
}


class MoreSheet(Sheet):
    """Changes a set-up's choices, one at a time."""

    def __init__(self, set_up: SetUp[SetUpChoices]) -> None:
        super().__init__(set_up.shell, tr("More choices"), "settings", width=1220)
        self._set_up, choices = set_up, set_up.choices
        self._toggles: list[tuple[_Option, Toggle]] = []
        self._explanation = flexible(Label(quiet=True))
        rounds, waits = range(1, MOST_ROUNDS + 1), range(WINDOWS)
        set_rounds, set_wait = (partial(self._set, field) for field in ("rounds", "min_open"))
        length = Stepper("rounds", rounds, choices.rounds, _rounds_text, set_rounds)
        wait = Stepper("wait", waits, choices.min_open, _wait_sentence, set_wait)
        self._wait = Box(option(tr("Before guessing"), Row(Box(Row(wait), width=330), STRETCH)))
        done = Button("done", tr("Done"), "tick", self.dismiss, Kind.MAIN)
        self.body.add(
            *(option(tr(name), *map(self._new_toggle, line)) for name, line in _LINES.items()),
            option(tr("Length"), Row(Box(Row(length), width=330), STRETCH)),
            self._wait,
            Row((self._explanation, 1), done),
        )
        self._show_choices()

    def _new_toggle(self, each: _Option) -> Toggle:
        """Make an option's toggle, and keep it for `_show_choices`."""
        toggle = Toggle(each.name, tr(each.label), each.icon, False, lambda _: self._pick(each))
        toggle.setSizePolicy(Policy.Ignored, Policy.Fixed)
        self._toggles.append((each, toggle))
        return toggle

    def _set(self, field: str, value: int) -> None:
        self._set_up.choose(way_chosen=True, **{field: value})

    def _pick(self, each: _Option) -> None:
        """Choose an option. The junior game has no spoken guesses, so it turns to pictures."""
        choices = replace(self._set_up.choices, **each.fields)
        is_spoken = not (choices.typed or choices.offers)
        pictures = {"offers": 6} if choices.junior and is_spoken else {}
        self._set_up.choose(way_chosen=True, **each.fields, **pictures)
        self._show_choices()

    def _show_choices(self) -> None:
        """Bring the toggles and the explanation up to date."""
        choices = self._set_up.choices
        for each, toggle in self._toggles:
            why = _objection(each, choices)
            toggle.setChecked(each.is_chosen(choices) and not why)
            toggle.refuse(why)
        self._wait.setVisible(not choices.at_once)
        self._explanation.setText(_explain_variant(choices))


def _objection(each: _Option, choices: SetUpChoices) -> str | None:
    """Say why an option does not go with the chosen rules, or return None."""
    if choices.at_once and each.name.startswith(("guesses", "dice")):
        return tr("All at once has no dice, and everybody guesses in their own way.")
    if choices.junior and each.name == "guesses-spoken":
        return tr("In Little ones the app judges, so a guess cannot be spoken.")
    return None


def _wait_sentence(windows: int) -> str:
    """Say how long everybody waits before they may guess."""
    some = trn("Everybody waits for {n} window", "Everybody waits for {n} windows", windows)
    return some if windows else tr("No wait for the whole table")


def _explain_variant(choices: SetUpChoices) -> str:
    """Say in a sentence or two how the chosen rules differ."""
    if choices.at_once:
        return tr("Everybody guesses every card, and nobody loses anything.")
    if choices.together:
        return tr("Together: all crystals go into one jar. Everybody wins.")
    if choices.junior:
        return tr("Little ones: guess in your own turn. You never lose your crystals.")
    if choices.easy:
        return tr(
            "Easy: a pass always earns 2 crystals, and nobody can cut in on your guess. "
            "A wrong guess still loses crystals."
        )
    return tr("Classic: for 2 crystals, the others may guess in your turn too.")


def _rounds_text(count: int) -> str:
    return trn("{n} round", "{n} rounds", count)

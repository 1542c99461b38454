"""The sheet behind More, with every single option of Macroscope."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import MOST_ROUNDS
from macroscope_desktop.sessions.macroscope.ways import SetUpChoices, waits_by_age
from macroscope_desktop.storage.profiles import Age, Player
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.player_sheet import AGE_ICONS
from macroscope_desktop.ui.shared.set_up import option
from macroscope_desktop.ui.shared.set_up.looks import look_icon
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
    together = name == "together"
    fields = {"variant": "junior" if together else name, "together": together}
    return _Option(f"variant-{name}", label, icon, fields)


def _guess_option(name: str, label: str, icon: str, offers: int = 0) -> _Option:
    return _Option(f"guesses-{name}", label, icon, {"typed": name == "typed", "offers": offers})


def _dice_option(name: str, label: str, icon: str) -> _Option:
    return _Option(f"dice-{name}", label, icon, {"dice": True, "roll_by_hand": name == "hand"})


def _look_option(look: Look, label: str) -> _Option:
    return _Option(f"look-{look}", label, look_icon(look), {"look": look})


_LINES: dict[str, Sequence[_Option]] = {
    tr_noop("Rules"): (
        _variant_option("standard", tr_noop("Standard"), "crystal"),
        _variant_option("easy", tr_noop("Easy"), "star"),
        _variant_option("junior", tr_noop("Junior"), AGE_ICONS["little"]),
        _variant_option("together", tr_noop("Junior, together"), "family"),
    ),
    tr_noop("Guesses"): (
        _guess_option("spoken", tr_noop("Spoken"), "speak"),
        _guess_option("typed", tr_noop("Typed"), "keyboard"),
        _guess_option("6", tr_noop("Among 6 pictures"), "picture", 6),
        _guess_option("12", tr_noop("Among 12 pictures"), "cards", 12),
    ),
    tr_noop("Windows"): (
        _look_option(Look.COLOUR, tr_noop("In colour")),
        _look_option(Look.SHADED, tr_noop("In shades of grey")),
        _look_option(Look.CLOSE_UP, tr_noop("Close-up")),
        _look_option(Look.LINES, tr_noop("Lines only")),
    ),
    tr_noop("Dice"): (
        _dice_option("auto", tr_noop("They roll by themselves"), "dice"),
        _dice_option("hand", tr_noop("We roll them"), "hand"),
        _Option("dice-none", tr_noop("No dice"), "windows", {"dice": False}),
    ),
}


class MoreSheet(Sheet):
    """Edits the choices for these seats, and passes them to `changed` after every change."""

    def __init__(
        self,
        shell: Shell,
        seats: Sequence[Player],
        choices: SetUpChoices,
        changed: Callable[[SetUpChoices], object],
    ) -> None:
        super().__init__(shell, tr("More choices"), "settings", width=1220)
        self._seats, self._choices, self._changed = seats, choices, changed
        self._toggles: list[tuple[_Option, Toggle]] = []
        self._age_steppers: dict[Age, Stepper] = {}
        self._explanation = Label(quiet=True)
        self._explanation.setSizePolicy(Policy.Ignored, Policy.Ignored)
        rounds = range(1, MOST_ROUNDS + 1)
        length = Stepper("rounds", rounds, choices.rounds, _rounds_text, self._setter("rounds"))
        everybody = partial(wait_sentence, None)
        wait = Stepper(
            "wait", range(WINDOWS), choices.min_open, everybody, self._setter("min_open")
        )
        by_age = [self._age_stepper(age) for age in waits_by_age(seats, choices)]
        waits = (Box(Row(stepper), width=330) for stepper in (wait, *by_age))
        done = Button("done", tr("Done"), "tick", self.dismiss, Kind.MAIN)
        self.body.add(
            *(option(tr(name), *map(self._new_toggle, line)) for name, line in _LINES.items()),
            option(tr("Length"), Row(Box(Row(length), width=330), STRETCH)),
            option(tr("Before guessing"), Row(*waits, STRETCH, gap=24)),
            Row((self._explanation, 1), done),
        )
        self._show_choices()

    def _new_toggle(self, each: _Option) -> Toggle:
        """Make an option's toggle, and keep it for `_show_choices`."""
        toggle = Toggle(each.name, tr(each.label), each.icon, False, lambda _: self._pick(each))
        toggle.setSizePolicy(Policy.Ignored, Policy.Fixed)
        self._toggles.append((each, toggle))
        return toggle

    def _age_stepper(self, age: Age) -> Stepper:
        """Make the stepper for the wait of one age. Changing it turns the waits by age on."""

        def set_wait(windows: int) -> None:
            shown = {other: stepper.value for other, stepper in self._age_steppers.items()}
            others = {} if self._choices.wait_by_age else shown
            own = self._choices.own_waits | others | {age: windows}
            self._change(own_waits=own, wait_by_age=True)

        wording = partial(wait_sentence, age)
        self._age_steppers[age] = Stepper(f"wait-{age}", range(WINDOWS), 0, wording, set_wait)
        return self._age_steppers[age]

    def _setter(self, field: str) -> Callable[[int], None]:
        """Return a callback that sets this field of the choices."""
        return lambda value: self._change(**{field: value})

    def _pick(self, each: _Option) -> None:
        """Choose an option. The junior game has no spoken guesses, so it turns to pictures."""
        choices = replace(self._choices, **each.fields)
        spoken = not (choices.typed or choices.offers)
        self._change(**each.fields, **({"offers": 6} if choices.junior and spoken else {}))

    def _change(self, **changes: Any) -> None:
        """Change fields of the choices, show them, and report them."""
        self._choices = replace(self._choices, **changes)
        self._show_choices()
        self._changed(self._choices)

    def _show_choices(self) -> None:
        """Bring the toggles, the waits and the explanation up to date."""
        choices = self._choices
        no_speech = tr("In the junior game the app judges, so a guess cannot be spoken.")
        for each, toggle in self._toggles:
            toggle.setChecked(each.is_chosen(choices))
            toggle.refuse(no_speech if choices.junior and each.name == "guesses-spoken" else None)
        for age, windows in waits_by_age(self._seats, choices).items():
            self._age_steppers[age].show_value(windows if choices.wait_by_age else 0)
        self._explanation.setText(_explain_variant(choices))


def wait_sentence(age: Age | None, windows: int) -> str:
    """Say how long the players of an age wait before they may guess. None is the whole table."""
    n = windows
    if age == "grown-up":
        some = trn("Grown-ups wait for {n} window", "Grown-ups wait for {n} windows", n)
        return some if n else tr("Grown-ups do not wait")
    if age:
        some = trn("Children wait for {n} window", "Children wait for {n} windows", n)
        return some if n else tr("Children do not wait")
    some = trn("Everybody waits for {n} window", "Everybody waits for {n} windows", n)
    return some if n else tr("No wait for the whole table")


def _explain_variant(choices: SetUpChoices) -> str:
    """Say in a sentence or two how the chosen rules differ."""
    if choices.together:
        return tr("Together: the junior game with one jar for all crystals. Everybody wins.")
    if choices.junior:
        return tr("Junior: guess in your own turn. A wrong guess costs nothing.")
    if choices.easy:
        return tr(
            "Easy: a pass always earns 2 crystals, and nobody can cut in on your guess. "
            "A wrong guess still loses crystals."
        )
    return tr("Standard: for 2 crystals, the others may guess in your turn too.")


def _rounds_text(count: int) -> str:
    return trn("{n} round", "{n} rounds", count)

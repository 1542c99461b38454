"""The hints that the two lessons add under the top line."""

from macroscope_desktop.rules.macroscope import openable
from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.words import tr


def advice(sight: Sight) -> str:
    """Name the button that a lesson points at: "pass" in the first turn, and then "guess"."""
    table = sight.table
    if table.options.junior:
        return ""
    return "pass" if len(table.opened) == table.opened_this_turn else "guess"


def hint(sight: Sight) -> str:
    """Explain the step that a lesson is at."""
    return _junior_hint(sight) if sight.table.options.junior else _standard_hint(sight)


def _junior_hint(sight: Sight) -> str:
    table = sight.table
    if sight.step is Step.COVER:
        return tr("A picture is hiding under the big card. Can you find out which?")
    if sight.step is Step.SCORED:
        return tr("The sooner you find the picture, the more crystals you get.")
    if sight.step is Step.VOID:
        return tr("Next time, try a picture. You never lose your crystals.")
    if sight.missed:
        return tr("You keep your crystals. Each peek takes one off the heap that you can win.")
    if sight.step is Step.ROLL:
        return tr("The dice say which windows you may open.")
    if not table.opened_this_turn and table.stake:
        return tr("Press a token that looks like a die, and peek at the picture.")
    if openable(table):
        return tr("You can see a bit of it! Open one more, or press the picture that you see.")
    return tr("Press the small picture that is hiding. Not sure? The blue button lets you go on.")


def _standard_hint(sight: Sight) -> str:
    table = sight.table
    match sight.step:
        case Step.COVER:
            return tr("Under it hides another picture. The sooner you name it, the more you win.")
        case Step.ROLL | Step.TURN if not sight.awaits_person:
            return tr("Know it in another's turn? Press your animal. It costs 2 crystals.")
        case Step.ROLL:
            return tr("The dice say which windows you may open.")
        case Step.TURN if not table.opened_this_turn:
            return tr("Press a glowing number. Its window opens, and shows a bit of the picture.")
        case Step.TURN if advice(sight) == "pass":
            return tr("No idea yet? Pass: it earns a crystal for each window that you opened.")
        case Step.TURN:
            return tr("A guess ends the round. Guess once you know it, and pass until then.")
        case Step.WAIT | Step.PICK:
            return tr("After your turn, the others may pay you 2 crystals and guess too.")
        case Step.HANDS | Step.SAY | Step.LIFT:
            return tr("Say what you think it is, so that everybody hears.")
        case Step.JUDGE:
            return tr("The players decide together whether a guess was right.")
        case Step.VOID:
            return tr("Guess before the last window is opened. Try another card!")
    return tr("That is one round. After the last one, whoever has the most crystals wins.")

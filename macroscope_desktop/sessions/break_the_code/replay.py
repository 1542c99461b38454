"""What `macroscope replay` prints for this game beyond the rules' own summary."""

from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.rules.break_the_code.play import State, view


def further_keys(state: State) -> dict[str, object]:
    """Count the codes that each player still has to consider."""
    return {"candidates": [codes_left(view(state, player)) for player in range(len(state.racks))]}

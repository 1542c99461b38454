"""What the games' set-up screens share."""

from macroscope_desktop.ui.shared.set_up.page import SetUp, option

__all__ = ["SetUp", "option"]

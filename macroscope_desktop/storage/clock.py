"""Moments that put changes in order, even when the computer's clock is set back."""

import time
from typing import Annotated

from msgspec import Meta

_LAST_MOMENT = 3e10  # seconds since 1970, as far as calendars go
Moment = Annotated[float, Meta(ge=0, le=_LAST_MOMENT)]


def after(moment: float) -> float:
    """Return the time now or, if the clock is not past `moment`, a time just after that."""
    return round(min(max(time.time(), moment + 0.002), _LAST_MOMENT), 3)

import pytest

from macroscope_desktop.ui import theme

LIGHT = (theme.CREAM, theme.WHITE, theme.LID)
TOPS = [each for each in vars(theme).values() if isinstance(each, theme.TableTop)]
GROUNDS = [top.ground for top in TOPS if not top.is_light]
DARK = (*GROUNDS, *(top.raised for top in TOPS))
TEXT_ON_GROUNDS = {
    "ink": (
        theme.INK,
        (
            *LIGHT,
            theme.SKY.ground,
            theme.GRASS,
            theme.AMBER,
            theme.BLUE,
            *dict(theme.PLAYER_COLOURS).values(),
        ),
    ),
    "faded": (theme.FADED, LIGHT),
    "good": (theme.GOOD, (theme.CREAM, theme.WHITE)),
    "bad": (theme.BAD, LIGHT),
    "cream": (theme.CREAM, (*DARK, theme.INK, theme.GOOD, theme.BAD, *theme.TILE_COLOURS.values())),
    "mist": (theme.MIST, DARK),
    "amber": (theme.AMBER, GROUNDS),
}


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF())
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722, 0), linear, strict=True))


@pytest.mark.parametrize("name", TEXT_ON_GROUNDS)
def test_text_has_a_contrast_of_at_least_four_and_a_half(name):
    text, grounds = TEXT_ON_GROUNDS[name]
    for ground in grounds:
        darker, lighter = sorted(map(luminance, (text, ground)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, ground.name()

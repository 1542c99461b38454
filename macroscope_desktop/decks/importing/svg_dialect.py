"""Names kept for programs written against the first release, which drew SVG files with Qt."""

from xml.etree.ElementTree import Element

from macroscope_desktop.decks.importing import svg_css

MASKED = "macroscope-masked"  # no element gets this id any more

Size = tuple[float, float]


def rewrite(root: Element, *, clips: bool) -> None:
    """Rewrite an SVG in place for the renderer. `clips` is ignored: resvg draws clip paths."""
    svg_css.simplify(root)

"""Applies an SVG's style sheets as a browser does, since resvg knows only a small part of CSS."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

_NOT_ON_A_SCREEN = re.compile(r"print|dark|\bnot\b|max-|forced-colors")
_ARGUMENT = r"(?:[^(),]|\([^()]{0,60}\)){1,100}"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_COLOUR = re.compile(r"\b(rgb|hsl)a?\(([^()]{5,80})\)", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d{0,9}\.?\d{1,20}%?")
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "stroke-width")
_GEOMETRY = ("x", "y", "cx", "cy", "r", "rx", "ry", "width", "height")  # resvg wants attributes
_TRANSFORMS = (
    (r"(?<=\d)(px|deg)", ""),
    (r"translateX\(", "translate("),
    (r"translateY\(", "translate(0,"),
    (r"scaleX\(([^()]*)\)", r"scale(\1,1)"),
    (r"scaleY\(", "scale(1,"),
)
_LONGEST_VARIABLE = 200  # characters, since variables that use each other can multiply


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def simplify(root: Element) -> None:
    """Move an SVG's style sheets into each element's `style`, in the notation that resvg knows.

    The tags must have no namespace.
    """
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        is_css = sheet.get("type", "") in ("", "text/css")
        if is_css and not _NOT_ON_A_SCREEN.search(sheet.get("media", "")):
            for rule in _screen_rules(sheet.text or ""):
                _add_rule(matcher, rule)
        sheet.text = ""
    _apply_styles(cssselect2.ElementWrapper.from_xml_root(root), matcher, ChainMap())


def _screen_rules(css: Any) -> Iterator[Any]:
    """Yield the rules that hold on a large, light screen, also from inside @media and the like."""
    for rule in tinycss2.parse_stylesheet(css):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            holds = not _NOT_ON_A_SCREEN.search(tinycss2.serialize(rule.prelude))
            keyword = rule.lower_at_keyword
            if keyword == "layer" or (holds and keyword in ("media", "supports")):
                yield from _screen_rules(rule.content)


def _add_rule(matcher: Any, rule: Any) -> None:
    """Add a rule to the matcher, or drop it, as a browser does, if its selector is unknown."""
    with suppress(cssselect2.SelectorError):
        declarations = _declarations(rule.content)
        for selector in cssselect2.compile_selector_list(rule.prelude):
            if not selector.pseudo_element:
                matcher.add_selector(selector, declarations)


def _declarations(css: Any) -> list[_Declaration]:
    """Parse the inside of a rule, or a `style` attribute."""
    return [
        _Declaration(
            each.name if each.name.startswith("--") else each.lower_name,
            "".join(part.serialize() for part in each.value if part.type != "comment").strip(),
            each.important,
        )
        for each in tinycss2.parse_blocks_contents(css)
        if each.type == "declaration"
    ]


def _apply_styles(wrapper: Any, matcher: Any, variables: ChainMap[str, str]) -> None:
    """Write the winning value of each property into an element and into those inside it."""
    element: Element = wrapper.etree_element
    found = [each for *_, declarations in matcher.match(wrapper) for each in declarations]
    found += _declarations(element.get("style", ""))
    style = {name: value for name, value, _ in sorted(found, key=lambda each: each.is_important)}
    if names := [name for name in style if name.startswith("--")]:
        variables = variables.new_child()
        for name in names:
            variables[name] = _plain(style.pop(name), variables)[:_LONGEST_VARIABLE]
    for key in _PAINTS:
        if value := element.get(key):
            element.set(key, _plain(value, variables))
    _set_style(element, {name: _plain(value, variables) for name, value in style.items()})
    for child in wrapper.iter_children():
        _apply_styles(child, matcher, variables)


def _set_style(element: Element, style: dict[str, str]) -> None:
    """Replace an element's style, with each property under the name that resvg looks for."""
    if "background" in style:
        style.setdefault("background-color", style.pop("background"))
    if element.tag in ("rect", "circle", "ellipse", "image"):
        element.attrib |= {name: style.pop(name) for name in _GEOMETRY if name in style}
    if "transform" in style:
        style["transform"] = _svg_transform(style["transform"])
    element.attrib.pop("style", None)
    if style:
        element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))


def _svg_transform(css: str) -> str:
    """Return a CSS transform in the notation of SVG's attribute, which has no units."""
    for old, new in _TRANSFORMS:
        css = re.sub(old, new, css)
    return css


def _plain(css: str, variables: Mapping[str, str]) -> str:
    """Return a value with its variables filled in and its colours in the older notation."""
    if "(" in css:
        css = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit").strip(), css)
        css = _COLOUR.sub(_with_commas, _LIGHT_DARK.sub(r"\1", css))
    return css.replace("rebeccapurple", "#639")


def _with_commas(colour: re.Match[str]) -> str:
    """Turn rgb(0 0 255 / 50%) into rgba(0,0,255,0.5), and likewise for hsl."""
    numbers = _NUMBER.findall(colour[2])
    if len(numbers) not in (3, 4):
        return colour[0]
    *channels, alpha = [*numbers, "1"][:4]
    opacity = float(alpha[:-1]) / 100 if alpha.endswith("%") else float(alpha)
    return f"{colour[1].lower()}a({','.join(channels)},{opacity})"

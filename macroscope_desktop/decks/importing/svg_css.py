"""Rewrites the CSS that browsers know and resvg does not: variables, @media and newer colours."""

import re
from collections import ChainMap
from collections.abc import Mapping
from xml.etree.ElementTree import Element

_COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
_AT_RULE = re.compile(
    r"@(media|supports|layer)\b([^{};@]{0,200})\{((?:[^{}]*\{[^{}]*\})*+[^{}]*)\}"
)
_NOT_ON_A_SCREEN = re.compile(r"print|dark|\bnot\b|max-|forced-colors")
_DEFINITION = re.compile(r"(--[\w-]{1,60})\s*:\s*([^;{}]{1,100})")
_ARGUMENT = r"(?:[^(),]|\([^()]{0,60}\)){1,100}"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_COLOUR = re.compile(r"\b(rgb|hsl)a?\(([^()]{5,80})\)", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d{0,9}\.?\d{1,20}%?")
_PAINTS = ("style", "fill", "stroke", "color", "stop-color", "flood-color", "stroke-width")


def simplify(root: Element) -> None:
    """Rewrite an SVG's style sheets and attributes in place. Its tags must have no namespace.

    A variable that a style sheet defines counts for the whole drawing, whatever its selector.
    """
    sheets = list(root.iter("style"))
    for sheet in sheets:
        rules = _AT_RULE.sub(_rules_that_apply, _COMMENT.sub("", sheet.text or ""))
        sheet.text = rules.replace(":root", "svg")
    variables = _defined_in(";".join(sheet.text or "" for sheet in sheets), {})
    for_sheets = _defined_in(root.get("style", ""), variables)
    for sheet in sheets:
        sheet.text = _plain(sheet.text or "", for_sheets)
    _simplify_attributes(root, variables)


def _simplify_attributes(element: Element, inherited: Mapping[str, str]) -> None:
    variables = _defined_in(element.get("style", ""), inherited)
    for key in _PAINTS:
        if value := element.get(key):
            element.set(key, _plain(value, variables))
    for child in element:
        _simplify_attributes(child, variables)


def _rules_that_apply(block: re.Match[str]) -> str:
    return "" if _NOT_ON_A_SCREEN.search(block[2]) and block[1] != "layer" else block[3]


def _defined_in(css: str, inherited: Mapping[str, str]) -> Mapping[str, str]:
    """Return the variables that `css` defines, on top of the inherited ones."""
    if "--" not in css:
        return inherited
    own: dict[str, str] = {}
    variables = ChainMap(own, inherited)  # type: ignore[arg-type]
    for name, value in _DEFINITION.findall(css):
        own[name] = _plain(value.strip(), variables)[:100]
    return variables


def _plain(css: str, variables: Mapping[str, str]) -> str:
    """Return `css` with its variables filled in and its colours in the older notation."""
    css = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit").strip(), css)
    css = _LIGHT_DARK.sub(r"\1", _DEFINITION.sub("", css))
    return _COLOUR.sub(_with_commas, css).replace("rebeccapurple", "#639")


def _with_commas(colour: re.Match[str]) -> str:
    """Turn rgb(0 0 255 / 50%) into rgba(0,0,255,0.5), and likewise for hsl."""
    numbers = _NUMBER.findall(colour[2])
    if len(numbers) not in (3, 4):
        return colour[0]
    *channels, alpha = [*numbers, "1"][:4]
    opacity = float(alpha[:-1]) / 100 if alpha.endswith("%") else float(alpha)
    return f"{colour[1].lower()}a({','.join(channels)},{opacity})"

"""Chooses among the system's voices."""

from PySide6.QtCore import QLocale

_HOME_LOCALES = {"en": "en_GB", "de": "de_DE", "fr": "fr_FR", "es": "es_ES"}
_AMERICAN_LOCALES = {"en": ("en_US",), "fr": ("fr_CA",), "es": ("es_419", "es_MX", "es_US")}
_AMERICAS = "419 AR BO BR CA CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV US UY VE"

# espeak-ng lists each voice again in a hundred variants, as "German+Annie". Many are jokes.
_ESPEAK_VARIANTS = ("Annie", "Linda", "Michael")
_MISFILED = "English (Caribbean)"  # Qt takes its region for the United States


def best_locale(available: list[QLocale], language: str) -> QLocale | None:
    """Choose a language's locale: the system's country's, its continent's, the home one, or any."""
    country = QLocale.system().name().partition("_")[2]
    nearby = _AMERICAN_LOCALES.get(language, ()) if country in _AMERICAS.split() else ()
    preferred = (f"{language}_{country}", *nearby, _HOME_LOCALES.get(language))
    fitting = [each for each in available if each.name().partition("_")[0] == language]
    return min(fitting, key=lambda each: [each.name() != name for name in preferred], default=None)


def short_list(names: list[str], usual: str) -> tuple[str, ...]:
    """Return the voices worth offering, the default first. That is the engine's `usual` if fit."""
    plain = [name for name in names if "+" not in name and name != _MISFILED] or names
    plain = sorted(plain, key=lambda name: name != usual)
    variants = (f"{name}+{variant}" for name in plain[:1] for variant in _ESPEAK_VARIANTS)
    return (*plain[:1], *(name for name in variants if name in names), *plain[1:])

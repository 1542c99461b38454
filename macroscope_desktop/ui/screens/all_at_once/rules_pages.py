"""The rules of All at once, which lie in `ui.shared` because Draw and guess has some of them."""

from macroscope_desktop.ui.shared.all_at_once import rules_pages

PAGES = rules_pages.PAGES

"""Fetches what the phones' page is built with: Preact, htm, and Nunito's Latin letters.

python -m tools.page_libraries FOLDER
"""

import sys
from pathlib import Path

from tools import npm

# Each package, its hash, and the names under which the page asks for its files.
PACKAGES = (
    (
        "preact@10.29.8",
        "ej2aVZ+vZ8WO7tvlQWRM9N63A0KzF9q4mWJfDUHgYaIofWY9hu74QdnQrjoPMmZi2/nZ5gN0bJCQF49xQqx09Q==",
        {"preact.js": "dist/preact.mjs", "hooks.js": "hooks/dist/hooks.mjs"},
    ),
    (
        "htm@3.1.1",
        "983Vyg8NwUE7JkZ6NmOqpCZ+sh1bKv2iYTlUkzlWmA5JD2acKoxd4KVxbMmxX/85mtfdnDmTFoNKcg5DGAvxNQ==",
        {"htm.js": "dist/htm.mjs"},
    ),
    (
        "@fontsource-variable/nunito@5.3.1",
        "u19JtI1Qw2Hn0875WF1a3ggiLj+hy5pgS+/JDuYOh/YpzK9cOa4M+DyIWXveA23BMaPKXzacelgz7RSswOXjPQ==",
        {"nunito.woff2": "files/nunito-latin-wght-normal.woff2"},
    ),
)


def main(folder: Path) -> None:
    licences = []
    for package, sha512, files in PACKAGES:
        archive = npm.fetch(package, sha512)
        licences.append(f"{package}\n\n".encode() + npm.read(archive, "LICENSE"))
        for name, source in files.items():
            # A browser finds a module by its address alone.
            data = npm.read(archive, source).replace(b'from"preact"', b'from"./preact.js"')
            (folder / name).write_bytes(data)
    (folder / "phone-page.txt").write_bytes(b"\n\n".join(licences))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

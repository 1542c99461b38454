"""The .app's description, and the disk image."""

import platform
import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from installers import product
from installers.commands import require, run

BUNDLE = f"{product.NAME}.app"
OLDEST_SYSTEM = 13  # the locked PDFium needs it


def check_tools() -> None:
    """Exit if Apple's command line tools are missing."""
    require("lipo", "Install Apple's command line tools with: xcode-select --install")


def wrap(frozen: Path, dist: Path) -> list[Path]:
    """Make the disk image of the frozen app, and return its path."""
    volume = frozen / "volume"
    run("ditto", frozen / BUNDLE, volume / BUNDLE)  # which keeps links and signatures
    run("ditto", frozen / "licences", volume / "Licences")
    (volume / "Applications").symlink_to("/Applications")
    path = dist / f"{product.NAME}-{product.VERSION}-macos-{platform.machine()}.dmg"
    layout = ("-volname", product.NAME, "-fs", "HFS+", "-format", "ULMO")  # LZMA
    run("hdiutil", "create", "-ov", *layout, "-srcfolder", volume, path)
    return [path]


def info_plist() -> dict[str, object]:
    """Return the entries that the bundle's Info.plist has beyond PyInstaller's."""
    wheels = (wheel.read_text("WHEEL") or "" for wheel in metadata.distributions())
    return {
        "CFBundleName": product.NAME,
        "CFBundleDisplayName": product.NAME,
        "CFBundleVersion": product.VERSION,
        "CFBundleAllowMixedLocalizations": True,  # the system's dialogs speak its language
        "CFBundleDocumentTypes": [_document_type(document) for document in product.DOCUMENTS],
        "UTExportedTypeDeclarations": [
            _type_declaration(document) for document in product.DOCUMENTS
        ],
        "LSApplicationCategoryType": "public.app-category.family-games",
        "LSMinimumSystemVersion": oldest_system(wheels),
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can join a game.",
        "NSHumanReadableCopyright": product.AUTHORS,
    }


def oldest_system(wheels: Iterable[str]) -> str:
    """Return the first macOS that runs all the wheels with these WHEEL files."""
    tags = (re.findall(r"macosx_(\d+)_(\d+)", wheel) for wheel in wheels)
    floors = (min((int(major), int(minor)) for major, minor in each) for each in tags if each)
    return "{}.{}".format(*max(floors, default=(12, 0)))


def _type_identifier(document: product.Document) -> str:
    return f"{product.IDENTIFIER}.{document.extension}"


def _document_type(document: product.Document) -> dict[str, object]:
    """Return the entry which says that the app opens this kind of file."""
    return {
        "CFBundleTypeName": document.title,
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [_type_identifier(document)],
    }


def _type_declaration(document: product.Document) -> dict[str, object]:
    """Return the entry that defines this kind of file for macOS."""
    return {
        "UTTypeIdentifier": _type_identifier(document),
        "UTTypeDescription": document.title,
        "UTTypeConformsTo": ["public.data", "public.content"],
        "UTTypeIconFile": "macroscope.icns",
        "UTTypeTagSpecification": {
            "public.filename-extension": [document.extension],
            "public.mime-type": [document.mime_type],
        },
    }

"""What each platform is told about the app."""

import configparser
import plistlib
import re
import sys
from xml.etree import ElementTree

import pytest

import run
from installers import linux, macos, product, toolchains
from macroscope_desktop import __version__, backup
from macroscope_desktop.storage import saves
from macroscope_desktop.ui.shell.app import APP_ID

EXTENSIONS = {document.extension for document in product.DOCUMENTS}
MIME_TYPES = {document.mime_type for document in product.DOCUMENTS}
NSIS = (product.PACKAGING / "windows/macroscope.nsi").read_text("utf-8")


@pytest.fixture
def share(tmp_path):
    linux.write_desktop_files(tmp_path / "share", tmp_path)
    return tmp_path / "share"


def test_saves_decks_and_backups_are_the_documents():
    assert {saves.SUFFIX.lstrip("."), "macrodeck", backup.SUFFIX.lstrip(".")} == EXTENSIONS


def test_the_menu_entry_is_the_windows_own_and_opens_our_files(share):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(share / f"applications/{APP_ID}.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Exec"] == "macroscope %f"
    assert set(entry["MimeType"].strip(";").split(";")) == MIME_TYPES
    assert (share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()


def test_linux_knows_our_files_by_their_names(share):
    kinds = ElementTree.parse(next(share.glob("mime/packages/*"))).getroot()
    found = {kind.get("type"): kind.find("{*}glob").get("pattern") for kind in kinds}
    assert found == {each.mime_type: f"*.{each.extension}" for each in product.DOCUMENTS}


def test_appstream_data_names_this_version_and_the_menu_entry(share):
    data = ElementTree.parse(next(share.glob("metainfo/*")))
    assert data.find("releases/release").get("version") == __version__
    assert (share / "applications" / data.findtext("launchable")).is_file()
    assert {each.text for each in data.findall("provides/mediatype")} == MIME_TYPES


def test_a_linux_build_has_the_window_libraries():
    listed = (product.PACKAGING / "linux/build-packages.txt").read_text().split()
    assert set(run.XCB.values()) <= set(listed)


def test_windows_undoes_each_association():
    for macro in ("Associate", "Dissociate"):
        assert set(re.findall(rf"!insertmacro {macro} (\w+)", NSIS)) == EXTENSIONS


def test_windows_needs_no_administrator_and_stays_out_of_the_data_folder():
    code = re.sub(r"(?m)^;.*", "", NSIS)
    assert "RequestExecutionLevel user" in code
    assert "HKLM" not in code
    assert re.findall(r'\$LOCALAPPDATA[^"]*', code) == [r"$LOCALAPPDATA\Programs\Macroscope"]
    assert set(re.findall(r'RMDir /r "(.*)"', code)) == {
        r"$INSTDIR\_internal",
        r"$INSTDIR\licences",
    }


def test_macos_opens_the_types_that_it_declares():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    declared = {
        each["UTTypeIdentifier"]: each["UTTypeTagSpecification"]["public.filename-extension"][0]
        for each in plist["UTExportedTypeDeclarations"]
    }
    opened = (each["LSItemContentTypes"][0] for each in plist["CFBundleDocumentTypes"])
    assert {declared[kind] for kind in opened} == EXTENSIONS


def test_the_choosiest_wheel_sets_the_oldest_macos():
    wheels = [
        "Tag: py3-none-any",
        "Tag: cp311-cp311-macosx_10_9_x86_64\nTag: cp311-cp311-macosx_15_0_x86_64",
        "Tag: cp311-cp311-macosx_14_0_x86_64",
    ]
    assert macos.oldest_system(wheels) == "14.0"


def test_a_mac_takes_wheels_for_the_oldest_system_and_not_its_own(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    assert toolchains.wheel_options(tmp_path) == []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    platform, _, target = toolchains.wheel_options(tmp_path)
    assert platform == "--platform=macosx_13_0_arm64"
    assert re.fullmatch(f"--target={re.escape(str(tmp_path))}.*site-packages", target)

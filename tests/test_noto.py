"""Fetching Noto's drawings, and rewriting them for Qt."""

from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import tools.npm
from tools import noto

SQUARE = 'd="M0 0h128v128H0z"'


def colours(body):
    """The colours on the left and on the right, over white."""
    image = QImage(128, 128, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    svg = noto.for_qt(f'<svg viewBox="0 0 128 128">{body}</svg>')
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return image.pixelColor(16, 64).name(), image.pixelColor(112, 64).name()


def test_a_clip_path_clips(qapp):
    body = (
        '<defs><path id="a" fill="none" d="M0 0h64v128H0z"/></defs>'
        '<clipPath id="b"><use href="#a"/></clipPath>'
        f'<g clip-path="url(#b)"><path fill="#f00" {SQUARE}/></g>'
    )
    assert colours(body) == ("#ff0000", "#ffffff")


def test_a_linked_gradient_with_rgba_stops_is_drawn(qapp):
    body = (
        '<linearGradient id="a" x1="40" x2="80" gradientUnits="userSpaceOnUse">'
        '<stop offset="0" stop-color="rgba(0, 0, 255, 1)"/>'
        '<stop offset="1" stop-color="rgba(0, 0, 255, 0)"/></linearGradient>'
        f'<linearGradient id="b" x2="90" href="#a"/><path fill="url(#b)" {SQUARE}/>'
    )
    assert colours(body) == ("#0000ff", "#ffffff")


@pytest.mark.parametrize(("status", "cause"), [(0, "wrong hash"), (1, "needs the internet")])
def test_a_bad_download_is_refused_with_its_cause(monkeypatch, status, cause):
    def npm(command, cwd, stdout):
        Path(cwd, "noto.tgz").write_bytes(b"something else")
        return status

    monkeypatch.setattr(tools.npm.shutil, "which", lambda name: name)
    monkeypatch.setattr(tools.npm.subprocess, "call", npm)
    with pytest.raises(SystemExit, match=cause):
        tools.npm.fetch(noto.PACKAGE, noto.SHA512)

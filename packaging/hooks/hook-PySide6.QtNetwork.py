"""Replaces PyInstaller's hook, which would bring OpenSSL. A local socket needs no plugin."""

hiddenimports = ["PySide6.QtCore"]

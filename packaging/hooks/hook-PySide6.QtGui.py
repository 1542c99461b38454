"""Replaces PyInstaller's hook, so that an unused plugin never brings its libraries along."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from installers.contents import is_used_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_used_plugin(source)]

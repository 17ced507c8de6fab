"""PyInstaller's recipe for all three systems. packaging/make_bundle.py runs it."""

import sys

from bundle.macos import INFO_PLIST
from bundle.names import ICONS, MAC_APP, NOTICES, PROGRAM, RECIPE, ROOT, TITLE, VERSION
from bundle.notices import notices_for
from bundle.trimming import UNUSED_MODULES, trimmed
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from sudoku_table._ui.app.desktop import APPLICATION_ID

found = Analysis(
    [str(RECIPE / "launch.py")],
    datas=[
        *collect_data_files("sudoku_table"),
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
        *collect_data_files("chardet"),
        # direct_url.json holds the builder's own path.
        *((f"{folder}/METADATA", place) for folder, place in copy_metadata(PROGRAM)),
    ],
    # chardet is compiled, so its imports cannot be followed.
    hiddenimports=[*collect_submodules("sudoku_table"), *collect_submodules("chardet")],
    excludes=UNUSED_MODULES,
)
files = trimmed([*found.binaries, *found.datas])
NOTICES.write_text(notices_for([*files, *found.pure]), "utf-8")
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    icon = str(ICONS / "icon.ico")
    window, commands = program(TITLE, console=False, icon=icon), program(PROGRAM, icon=icon)
    COLLECT(window, commands, files, name=PROGRAM)
elif sys.platform == "darwin":
    papers = [(paper.name, str(paper), "DATA") for paper in (NOTICES, ROOT / "LICENSE")]
    BUNDLE(
        COLLECT(program(PROGRAM, console=False), files, papers, name=PROGRAM),
        name=MAC_APP.name,
        icon=str(ICONS / "icon.icns"),
        bundle_identifier=APPLICATION_ID.replace("_", "-"),
        version=VERSION,
        info_plist=INFO_PLIST,
    )
else:
    COLLECT(program(PROGRAM), files, name=PROGRAM)

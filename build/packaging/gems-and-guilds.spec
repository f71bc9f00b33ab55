# PyInstaller's description of the app. Run it through build/package.py.
# One folder, not one file: a single file would unpack itself at every launch.

import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
NAME = "gems-and-guilds"
TITLE = "Gems & Guilds"
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": "MIT License",
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers), kids=[info.StringFileInfo([table]), language]
    )


analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    # Prism puts its compiled folder on its own path as it loads, which PyInstaller cannot follow.
    binaries=[(str(file), "prism/_native") for file in Path(find_spec("prism").origin).with_name("_native").iterdir()],
    datas=[
        (str(ROOT / "sprites"), "game/_assets/sprites"),
        (str(ROOT / "sounds"), "game/_assets/sounds"),
        *(
            (str(file), str(file.parent.relative_to(ROOT)))
            for file in (ROOT / "game").rglob("*")
            if file.is_file() and file.suffix not in (".py", ".pyc")
        ),
    ],
    # Commands and screens are imported by name, which PyInstaller cannot follow.
    hiddenimports=["_cffi_backend"] + [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in (*ROOT.glob("game/commands/[a-z]*.py"), *ROOT.glob("game/screens/**/[a-z]*.py"))],
    excludes=["PIL", "_ssl", "hypothesis", "pkg_resources", "psutil", "pytest", "readline", "setuptools", "ssl", "tkinter", "_hashlib", "yaml"],
    # pytmx is LGPL: shipped as plain source files, it can be replaced.
    module_collection_mode={"pytmx": "py"},
)
# pygame's hook adds its default font, which the game never opens.
analysis.datas = [entry for entry in analysis.datas if Path(entry[0]).name != "freesansbold.ttf"]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,
    icon={"win32": str(HERE / "icon.ico"), "darwin": str(HERE / "icon.icns")}.get(sys.platform),
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(HERE / "icon.icns"),
        bundle_identifier="games.gems-and-guilds",
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True},
    )

"""Tesseract for the application, from conda-forge: it has all three systems, and records each library's licence.

Debian's build would not do, since it links to libjbig, which is under the GPL.
"""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from explorer.readers.ocr.tesseract import PACKS

PACKAGES = ("tesseract=5", "libarchive=*=lgpl*")  # libarchive's usual build links to LZO, which is under the GPL


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    texts: list[Path]


def fetch(prefix: Path) -> None:
    if (prefix / "conda-meta").is_dir():
        return
    if not (micromamba := shutil.which("micromamba")):
        sys.exit("Tesseract is fetched with micromamba, which is not on the PATH. See docs/installing.md.")
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", str(prefix)]
    subprocess.run([micromamba, "create", *options, *PACKAGES], check=True)


def bundle(prefix: Path, target: Path) -> list[Package]:
    """Copies the program, its libraries and the language packs, and returns the packages that they came from."""
    windows = sys.platform == "win32"
    program = prefix / ("Library/bin/tesseract.exe" if windows else "bin/tesseract")
    # Windows looks for libraries beside the program; elsewhere conda-forge's programs look in ../lib.
    places = {program: "bin"} | dict.fromkeys(_libraries(program, prefix), "bin" if windows else "lib")
    places |= {next(prefix.rglob(f"{pack}.traineddata")): "tessdata" for pack in PACKS}
    for source, folder in places.items():
        (target / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target / folder)
    return _owners({path.resolve() for path in places}, prefix)


def _libraries(program: Path, prefix: Path) -> set[Path]:
    folders = [program.parent, prefix / "lib", prefix]
    found: set[Path] = set()
    waiting = [program]
    while waiting:
        for name, _ in get_imports(str(waiting.pop()), list(map(str, folders))):
            own = (folder / Path(name).name for folder in folders)
            if (library := next(filter(Path.is_file, own), None)) and library not in found:
                found.add(library)
                waiting.append(library)
    return found


def _owners(files: set[Path], prefix: Path) -> list[Package]:
    packages = []
    for path in sorted((prefix / "conda-meta").glob("*.json")):
        record = json.loads(path.read_text("utf-8"))
        own = [prefix / name for name in record["files"]]
        if files.intersection(own):
            texts = [*Path(record["extracted_package_dir"], "info", "licenses").rglob("*")]
            texts += [file for file in own if "licenses" in file.parts]
            packages.append(Package(record["name"], record["version"], record["license"], texts))
    return packages

"""Wraps the finished application for its system. Each function returns the file to hand to people."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path

from project import HERE, NAME, ROOT, TITLE, VERSION


def linux(application: Path, work: Path) -> Path:
    shutil.copytree(HERE / "linux", application, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icon.svg", application)
    shutil.copy(work / "icon.png", application)
    target = application.with_name(f"{_stem('linux')}.tar.gz")
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(application, NAME, filter=_ownerless)
    return target


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def windows(application: Path, work: Path) -> Path:
    target = application.with_name(f"{_stem('windows')}-setup.exe")
    compiler = shutil.which("iscc") or r"C:\Program Files (x86)\Inno Setup 6\ISCC.exe"
    values = [f"/DVersion={VERSION}", f"/DApplication={application}", f"/DIcon={work / 'icon.ico'}"]
    output = [f"/O{target.parent}", f"/F{target.stem}"]
    subprocess.run([compiler, "/Q", *values, *output, HERE / "windows" / "installer.iss"], check=True)
    return target


def macos(application: Path, work: Path) -> Path:
    # Files were added after PyInstaller sealed the bundle. This seal names nobody, but Apple's processors need one.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", application], check=True)
    disk = work / "disk"
    shutil.copytree(application, disk / application.name, symlinks=True)
    (disk / "Applications").symlink_to("/Applications")
    target = application.with_name(f"{_stem('macos')}.dmg")
    options = ["-volname", TITLE, "-format", "UDZO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", disk, target], check=True)
    return target


def _stem(system: str) -> str:
    return f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}"


FOR_SYSTEM = {"linux": linux, "win32": windows, "darwin": macos}

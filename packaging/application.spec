# PyInstaller's recipe. build.py runs it, after drawing the icons in the work folder.
import sys
from pathlib import Path

import contents
import notices
from project import HERE, NAME, ROOT, TITLE, VERSION

work = Path(workpath).parent
icon = {"win32": str(work / "icon.ico"), "darwin": str(work / "icon.icns")}.get(sys.platform)

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.excluded_modules(),
    datas=contents.data(),
    # python-docx reaches its templates through folders that exist only if its sources do.
    module_collection_mode={"docx": "pyz+py"},
)
files = contents.trimmed(analysis.binaries + analysis.datas)
if sys.platform == "linux":
    notices.of_system([Path(source) for _, source, _ in contents.from_system(files)], work / "licences")

code = PYZ(analysis.pure)
# Name -> whether it has a console. A macOS bundle starts the first.
names = {NAME: True} if sys.platform == "linux" else {TITLE: False, NAME: True}
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in names.items()
]
folder = COLLECT(*programs, files, name=NAME, upx=False)

if sys.platform == "darwin":
    identifier = f"org.{NAME}"
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        bundle_identifier=f"{identifier}.application",
        version=VERSION,
        info_plist={
            "CFBundleExecutable": TITLE,
            "LSBackgroundOnly": False,  # PyInstaller would set it, because of the console program
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{TITLE} collection",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "icon.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{identifier}.collection"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{identifier}.collection",
                    "UTTypeDescription": f"{TITLE} collection",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["rubrics"]},
                }
            ],
        },
    )

; Inno Setup 6.3 or later. Installs for one user, with no administrator. build.py defines Version, Application and Icon.
#define Title "Rubric Explorer"
#define Program "{app}\" + Title + ".exe"

[Setup]
AppId=rubric-explorer
AppName={#Title}
AppVersion={#Version}
PrivilegesRequired=lowest
DefaultDirName={autopf}\{#Title}
DisableDirPage=yes
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={#Program}
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "cs"; MessagesFile: "compiler:Languages\Czech.isl"
Name: "ru"; MessagesFile: "compiler:Languages\Russian.isl"

[InstallDelete]
; An earlier version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"
Type: filesandordirs; Name: "{app}\licences"

[Files]
Source: "{#Application}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{#Title}"; Filename: "{#Program}"

[Registry]
Root: HKCU; Subkey: "Software\Classes\.rubrics"; ValueType: string; ValueData: "RubricExplorer.Collection"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKCU; Subkey: "Software\Classes\RubricExplorer.Collection"; ValueType: string; ValueData: "{#Title} collection"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\RubricExplorer.Collection\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKCU; Subkey: "Software\Classes\RubricExplorer.Collection\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""

[Run]
Filename: "{#Program}"; Description: "{cm:LaunchProgram,{#Title}}"; Flags: nowait postinstall skipifsilent

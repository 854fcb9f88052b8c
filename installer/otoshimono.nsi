; Installs for one user, so it never asks for an administrator. release.mk defines VERSION.
;
;   otoshimono-setup.exe [/S] [/DESKTOP] [/D=FOLDER]
;   uninstall.exe [/S] [/REMOVEDATA]

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID zlib
SetDateSave off ; so that every build gives the same bytes
AllowSkipFiles off
SpaceTexts none

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include build\package\files.nsh ; defines the macro ForEachFile

!define NAME_ENGLISH "Otoshimono"
!define NAME_JAPANESE "聖夜の落とし物"
!define GAME "$INSTDIR\otoshimono.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define DATA "$APPDATA\Otoshimono"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Otoshimono"
!define EXTENSION_KEY "Software\Classes\.otr"
!define REPLAY_TYPE "Otoshimono.Replay"
!define TYPE_KEY "Software\Classes\${REPLAY_TYPE}"
!define SCHEME_KEY "Software\Classes\otoshimono"
!define SYNCHRONIZE 0x100000
!define SHCNE_ASSOCCHANGED 0x8000000

Name "$(NAME)"
OutFile build\otoshimono-setup.exe
BrandingText "$(NAME) ${VERSION}"
InstallButtonText "$(INSTALL)"
InstallDir "$LOCALAPPDATA\Programs\Otoshimono"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Otoshimono Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright 2026 the Otoshimono authors"
VIAddVersionKey /LANG=0 ProductName "Otoshimono"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; Pages

!define MUI_ICON res\otoshimono.ico
!define MUI_UNICON res\otoshimono.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP build\package\picture.bmp
!define MUI_WELCOMEPAGE_TITLE "$(WELCOME_TITLE)"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_FINISHPAGE_TITLE "$(FINISH_TITLE)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY_NOW)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH

!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

!include installer\strings.nsh

; What the installer and the uninstaller share

!macro RetryOrQuit message
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${message}" /SD IDCANCEL IDRETRY`
        SetErrorLevel 2
        Quit
    ${EndIf}
!macroend

!macro RefuseWhileRunning
    ${Do}
        System::Call 'kernel32::OpenMutexW(i ${SYNCHRONIZE}, i 0, w "Otoshimono-running") p .r0'
        ${If} $0 P= 0
            ${ExitDo}
        ${EndIf}
        System::Call 'kernel32::CloseHandle(p r0)'
        !insertmacro RetryOrQuit "$(RUNNING)"
    ${Loop}
!macroend

!macro SelectOnFlag flag section
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 ${flag} $1
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${section}
    ${EndIf}
!macroend

; Under both names, since Windows's language may have changed since they were made.
!macro DeleteShortcuts
    Delete "$SMPROGRAMS\${NAME_ENGLISH}.lnk"
    Delete "$SMPROGRAMS\${NAME_JAPANESE}.lnk"
    Delete "$DESKTOP\${NAME_ENGLISH}.lnk"
    Delete "$DESKTOP\${NAME_JAPANESE}.lnk"
!macroend

!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)'
!macroend

; Installing

!macro InstallFile name
    File "/oname=${name}" "build\package\Otoshimono\${name}"
!macroend

; Release 1's manual was Markdown. A later uninstaller would leave what it does not itself install.
!macro DeleteManualOfRelease1
    Delete $INSTDIR\docs\architecture.md
    Delete $INSTDIR\docs\console.md
    Delete $INSTDIR\docs\cpu-chains.md
    Delete $INSTDIR\docs\cpu-lines.md
    Delete $INSTDIR\docs\figures.md
    Delete $INSTDIR\docs\formats.md
    Delete $INSTDIR\docs\guide.md
    Delete $INSTDIR\docs\guide-ja.md
    Delete $INSTDIR\docs\links.md
    Delete $INSTDIR\docs\rules.md
!macroend

Section "$(NAME)" GameSection
    SectionIn RO
    !insertmacro RefuseWhileRunning
    SetOutPath $INSTDIR
    !insertmacro DeleteManualOfRelease1
    CreateDirectory $INSTDIR\docs\images
    !insertmacro ForEachFile InstallFile
    WriteUninstaller "${UNINSTALLER}"
    !insertmacro DeleteShortcuts
    CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "${GAME}"

    WriteRegStr HKCU "${APP_KEY}" DisplayName "$(NAME)"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${GAME},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "The Otoshimono authors"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    SectionGetSize ${GameSection} $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

    WriteRegStr HKCU "${TYPE_KEY}" "" "$(REPLAY)"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${GAME}" "%1"'
    WriteRegStr HKCU "${EXTENSION_KEY}" "" ${REPLAY_TYPE}
    WriteRegStr HKCU "${SCHEME_KEY}" "" "URL:$(NAME)"
    WriteRegStr HKCU "${SCHEME_KEY}" "URL Protocol" ""
    WriteRegStr HKCU "${SCHEME_KEY}\shell\open\command" "" '"${GAME}" --invitation "%1"'
    !insertmacro AnnounceFileTypes
SectionEnd

Section /o "$(DESKTOP)" DesktopSection
    CreateShortcut "$DESKTOP\$(NAME).lnk" "${GAME}"
SectionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
    !insertmacro MUI_DESCRIPTION_TEXT ${GameSection} "$(ABOUT_GAME)"
    !insertmacro MUI_DESCRIPTION_TEXT ${DesktopSection} "$(ABOUT_DESKTOP)"
!insertmacro MUI_FUNCTION_DESCRIPTION_END

Function .onInit
    !insertmacro SelectOnFlag /DESKTOP ${DesktopSection}
    ${If} ${FileExists} "$DESKTOP\${NAME_ENGLISH}.lnk"
    ${OrIf} ${FileExists} "$DESKTOP\${NAME_JAPANESE}.lnk"
        !insertmacro SelectSection ${DesktopSection}
    ${EndIf}
FunctionEnd

; Uninstalling. No folder is removed with its contents, since a player may keep other things there.

!macro DeleteFile name
    Delete "$INSTDIR\${name}"
!macroend

!macro DeleteDataFolder name
    Delete "${DATA}\${name}\*"
    RMDir "${DATA}\${name}"
!macroend

Section "un.$(NAME)" UnGameSection
    SectionIn RO
    !insertmacro RefuseWhileRunning
    ; While a file is left, so are the uninstaller and its entry in Settings, to try again with.
    ${Do}
        ClearErrors
        !insertmacro ForEachFile DeleteFile
        ${IfNot} ${Errors}
            ${ExitDo}
        ${EndIf}
        !insertmacro RetryOrQuit "$(IN_USE)"
    ${Loop}
    Delete "${UNINSTALLER}"
    RMDir $INSTDIR\docs\images
    RMDir $INSTDIR\docs
    RMDir $INSTDIR

    ; A copy installed later in another folder has taken over the shortcuts and the keys.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro DeleteShortcuts
        DeleteRegKey HKCU "${APP_KEY}"
        DeleteRegKey HKCU "${TYPE_KEY}"
        DeleteRegKey HKCU "${SCHEME_KEY}"
        ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
        ${If} $0 == ${REPLAY_TYPE}
            DeleteRegValue HKCU "${EXTENSION_KEY}" ""
            DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
        ${EndIf}
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd

Section /o "un.$(DATA)" UnDataSection
    Delete "${DATA}\settings.ini*"
    Delete "${DATA}\course.otp*"
    Delete "${DATA}\story.ots*"
    Delete "${DATA}\history.oth*"
    Delete "${DATA}\latest.txt*"
    Delete "${DATA}\lock"
    !insertmacro DeleteDataFolder records
    !insertmacro DeleteDataFolder replays
    !insertmacro DeleteDataFolder saved
    RMDir "${DATA}"
SectionEnd

!insertmacro MUI_UNFUNCTION_DESCRIPTION_BEGIN
    !insertmacro MUI_DESCRIPTION_TEXT ${UnGameSection} "$(ABOUT_GAME)"
    !insertmacro MUI_DESCRIPTION_TEXT ${UnDataSection} "$(ABOUT_DATA)"
!insertmacro MUI_UNFUNCTION_DESCRIPTION_END

Function un.onInit
    !insertmacro SelectOnFlag /REMOVEDATA ${UnDataSection}
FunctionEnd

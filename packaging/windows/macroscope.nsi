; The per-user installer. installers/windows.py defines the names in capitals that are not below.
; The family's data is in $LOCALAPPDATA\Macroscope, which nothing here touches.

; Debian's NSIS can make a 64-bit installer, the only kind that a 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Macroscope"
!define SHORTCUT "$SMPROGRAMS\Macroscope.lnk"

Name "Macroscope"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Macroscope"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "Macroscope ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOWED}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish

LangString Welcome ${LANG_ENGLISH} "This installs Macroscope for you. If it is already here, your games and decks are kept."
LangString Welcome ${LANG_GERMAN} "Macroscope wird für Sie installiert. Vorhandene Spiele und Karten bleiben erhalten."
LangString Welcome ${LANG_FRENCH} "Macroscope va être installé pour vous. S’il est déjà là, vos parties et vos cartes sont conservées."
LangString Welcome ${LANG_SPANISH} "Se va a instalar Macroscope. Si ya está instalado, se conservan las partidas y los mazos."
LangString Farewell ${LANG_ENGLISH} "This removes Macroscope. Your games and decks are kept."
LangString Farewell ${LANG_GERMAN} "Macroscope wird entfernt. Ihre Spiele und Karten bleiben erhalten."
LangString Farewell ${LANG_FRENCH} "Macroscope va être supprimé. Vos parties et vos cartes sont conservées."
LangString Farewell ${LANG_SPANISH} "Se va a quitar Macroscope. Se conservan las partidas y los mazos."
LangString Running ${LANG_ENGLISH} "Macroscope is open. Close it, then try again."
LangString Running ${LANG_GERMAN} "Macroscope ist geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString Running ${LANG_FRENCH} "Macroscope est ouvert. Fermez-le, puis réessayez."
LangString Running ${LANG_SPANISH} "Macroscope está abierto. Ciérrelo y vuelva a intentarlo."
LangString TooOld ${LANG_ENGLISH} "Macroscope needs a 64-bit Windows 10 or later."
LangString TooOld ${LANG_GERMAN} "Macroscope benötigt Windows 10 oder neuer (64 Bit)."
LangString TooOld ${LANG_FRENCH} "Macroscope nécessite Windows 10 ou ultérieur (64 bits)."
LangString TooOld ${LANG_SPANISH} "Macroscope necesita Windows 10 o posterior (64 bits)."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Macroscope Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${AUTHORS}"
VIAddVersionKey /LANG=0 ProductName "Macroscope"

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what we put there, by name, since /D= can choose a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOWED}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  ${If} ${FileExists} "$INSTDIR\${WINDOWED}"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\macroscope_desktop\*.*"
    RMDir /r "$INSTDIR\licences"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\${CONSOLE}"
  Delete "$INSTDIR\${WINDOWED}"
!macroend

!macro Associate EXTENSION TITLE
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "Macroscope.${EXTENSION}"
  WriteRegStr HKCU "${CLASSES}\Macroscope.${EXTENSION}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\Macroscope.${EXTENSION}\DefaultIcon" "" "$INSTDIR\${WINDOWED},0"
  WriteRegStr HKCU "${CLASSES}\Macroscope.${EXTENSION}\shell\open\command" "" '"$INSTDIR\${WINDOWED}" "%1"'
!macroend

!macro Dissociate EXTENSION
  DeleteRegKey HKCU "${CLASSES}\Macroscope.${EXTENSION}"
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "Macroscope.${EXTENSION}"
    DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${WINDOWED}"
  !insertmacro Associate macrogame "Macroscope game"
  !insertmacro Associate macrodeck "Macroscope deck"
  !insertmacro Associate macrobackup "Macroscope backup"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "Macroscope"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${WINDOWED},0"
  WriteRegStr HKCU "${ENTRY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  !insertmacro Dissociate macrogame
  !insertmacro Dissociate macrodeck
  !insertmacro Dissociate macrobackup
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${ENTRY}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd

; The Windows installer, for one user, with one press. packaging/make_bundle.py compiles it.
; NSIS's own build makes only 32-bit installers, and Wine often runs only 64-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define TITLE "Sudoku Table"
!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define CLASSES "Software\Classes"
!define IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\SudokuTable"

Name "${TITLE}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
BrandingText "${TITLE} ${VERSION}"
AutoCloseWindow true

!define MUI_ICON "..\..\build\icons\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_PAGE_CUSTOMFUNCTION_SHOW NoPicture
!define MUI_WELCOMEPAGE_TITLE "${TITLE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the system's language, or else the first.
!macro Language NAME WELCOME REMOVAL TOO_OLD PUZZLE PICTURE
  !insertmacro MUI_LANGUAGE ${NAME}
  SetFont /LANG=${LANG_${NAME}} "Segoe UI" 14
  LangString Welcome ${LANG_${NAME}} "${WELCOME}"
  LangString Removal ${LANG_${NAME}} "${REMOVAL}"
  LangString TooOld ${LANG_${NAME}} "${TOO_OLD}"
  LangString Puzzle ${LANG_${NAME}} "${PUZZLE}"
  LangString Picture ${LANG_${NAME}} "${PICTURE}"
!macroend

!insertmacro Language English \
  "Press Install.$\n$\nThe game then opens, and is on your desktop from now on. Any saved games are kept." \
  "${TITLE} will be removed. Your saved games are kept." \
  "${TITLE} needs 64-bit Windows 10 (version 1809) or later." \
  "Sudoku puzzle" "Picture of a Sudoku"
!insertmacro Language German \
  "Drücken Sie Installieren.$\n$\nDas Spiel öffnet sich dann und liegt ab jetzt auf Ihrem Desktop. Gespeicherte Spiele bleiben erhalten." \
  "${TITLE} wird entfernt. Ihre gespeicherten Spiele bleiben erhalten." \
  "${TITLE} braucht Windows 10 (Version 1809) oder neuer, mit 64 Bit." \
  "Sudoku-Rätsel" "Bild eines Sudokus"
!insertmacro Language French \
  "Appuyez sur Installer.$\n$\nLe jeu s’ouvre ensuite et reste sur votre bureau. Les parties enregistrées sont conservées." \
  "${TITLE} va être désinstallé. Vos parties enregistrées sont conservées." \
  "${TITLE} nécessite Windows 10 (version 1809) ou plus récent, en 64 bits." \
  "Grille de sudoku" "Image d’un sudoku"
!insertmacro Language Spanish \
  "Pulse Instalar.$\n$\nEl juego se abrirá y quedará en su escritorio. Las partidas guardadas se conservan." \
  "Se va a desinstalar ${TITLE}. Sus partidas guardadas se conservan." \
  "${TITLE} necesita Windows 10 (versión 1809) o posterior, de 64 bits." \
  "Sudoku" "Imagen de un sudoku"

!macro EachPuzzleType DO
  !insertmacro ${DO} .sdk SudokuTable.Puzzle
  !insertmacro ${DO} .sdm SudokuTable.Puzzle
  !insertmacro ${DO} .sdx SudokuTable.Puzzle
  !insertmacro ${DO} .ss SudokuTable.Puzzle
  !insertmacro ${DO} .ipuz SudokuTable.Puzzle
  !insertmacro ${DO} .opensudoku SudokuTable.Puzzle
!macroend

!macro EachType DO
  !insertmacro EachPuzzleType ${DO}
  !insertmacro ${DO} .jpg SudokuTable.Picture
  !insertmacro ${DO} .jpeg SudokuTable.Picture
  !insertmacro ${DO} .png SudokuTable.Picture
  !insertmacro ${DO} .webp SudokuTable.Picture
  !insertmacro ${DO} .heic SudokuTable.Picture
  !insertmacro ${DO} .pdf SudokuTable.Picture
!macroend

!macro Describe KIND WORDS
  WriteRegStr HKCU "${CLASSES}\${KIND}" "" "${WORDS}"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Offer SUFFIX KIND
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${KIND}" ""
!macroend

; A type that another program has is left to it.
!macro Claim SUFFIX KIND
  ReadRegStr $0 HKCR "${SUFFIX}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${KIND}"
  ${EndIf}
!macroend

!macro Withdraw SUFFIX KIND
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${KIND}"
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${KIND}"
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
  ${EndIf}
!macroend

; Every move is saved as it is made, so a running copy can be ended.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    nsExec::Exec '"$SYSDIR\taskkill.exe" /F /IM "${TITLE}.exe" /IM sudoku-table.exe'
    Pop $0
    Sleep 1500
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_OK "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function NoPicture
  ShowWindow $mui.WelcomePage.Image ${SW_HIDE}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "..\..\dist\sudoku-table\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PROGRAM}"

  !insertmacro Describe SudokuTable.Puzzle "$(Puzzle)"
  !insertmacro Describe SudokuTable.Picture "$(Picture)"
  !insertmacro EachType Offer
  !insertmacro EachPuzzleType Claim
  !insertmacro TellExplorer

  WriteRegStr HKCU "${IN_APPS}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${IN_APPS}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${IN_APPS}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${IN_APPS}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${IN_APPS}" NoModify 1
  WriteRegDWORD HKCU "${IN_APPS}" NoRepair 1
  ${IfNot} ${Silent}
    Exec '"${PROGRAM}"'
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${PROGRAM}"
  Delete "$INSTDIR\sudoku-table.exe"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  !insertmacro EachType Withdraw
  DeleteRegKey HKCU "${CLASSES}\SudokuTable.Puzzle"
  DeleteRegKey HKCU "${CLASSES}\SudokuTable.Picture"
  DeleteRegKey HKCU "${IN_APPS}"
  !insertmacro TellExplorer
SectionEnd

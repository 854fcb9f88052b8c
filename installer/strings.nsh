; The installer's own words. Windows's language chooses, and the first is for all the others.

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

!macro Text id english japanese
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_JAPANESE} "${japanese}"
!macroend

!insertmacro Text NAME "${NAME_ENGLISH}" "${NAME_JAPANESE}"
!insertmacro Text WELCOME_TITLE "Welcome to Otoshimono" "聖夜の落とし物へようこそ"
!insertmacro Text WELCOME \
    "Four falling-block games for a Christmas night: Holy Night, Tsu, Lines and Fever.$\n$\nSetup installs them for you alone, and needs no administrator. If you have an older copy, your settings, records and replays are kept.$\n$\n$_CLICK" \
    "クリスマスの夜に遊ぶ、4つの落ち物パズルです。$\n$\nこのユーザーだけにインストールします。管理者の権限は不要です。前のバージョンの設定・記録・リプレイは、そのまま残ります。$\n$\n$_CLICK"
!insertmacro Text INSTALL "&Install" "インストール" ; with a mnemonic it outgrows its button
!insertmacro Text FINISH_TITLE "Ready to play" "準備ができました"
!insertmacro Text PLAY_NOW "&Play now" "すぐに遊ぶ(&P)"
!insertmacro Text RUNNING \
    "Otoshimono is running. Close it, then choose Retry.$\n$\nA game under way is saved when its window closes." \
    "聖夜の落とし物が起動しています。閉じてから「再試行」を押してください。$\n$\n途中のゲームは、閉じるときに保存されます。"
!insertmacro Text IN_USE \
    "A file in$\n$INSTDIR$\ncould not be removed. Close any program that is using it, then choose Retry." \
    "$INSTDIR$\nの中に、削除できないファイルがあります。使っているプログラムを閉じてから「再試行」を押してください。"
!insertmacro Text REPLAY "Otoshimono replay" "聖夜の落とし物のリプレイ"
!insertmacro Text ABOUT_GAME \
    "The game, its Start menu entry, the console tool and the manual." \
    "ゲーム本体、スタートメニューの項目、コンソールツール、説明書です。"
!insertmacro Text DESKTOP "Desktop shortcut" "デスクトップのショートカット"
!insertmacro Text ABOUT_DESKTOP \
    "An icon on the desktop that starts the game." \
    "ゲームを起動するアイコンを、デスクトップに置きます。"
!insertmacro Text DATA "My settings, records and replays" "設定・記録・リプレイ"
!insertmacro Text ABOUT_DATA \
    "Deletes them for good, with any saved game. Leave this unticked to keep them." \
    "途中のゲームも含めて削除します。残すときは、チェックを入れないでください。"

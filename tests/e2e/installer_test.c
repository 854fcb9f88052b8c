/* The installer, the uninstaller and the portable copy, run from the top of the source tree. */
#include "support/win32/await.h"

#include "resource.h"
#include "win32/system/files.h"
#include "win32/system/wide.h"

#include <shellapi.h>
#include <shlobj.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APP_KEY L"Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Otoshimono"
#define TYPE_KEY L"Software\\Classes\\Otoshimono.Replay"
#define SCHEME_KEY L"Software\\Classes\\otoshimono"
#define EXTENSION_KEY L"Software\\Classes\\.otr"
#define STAND_IN_TYPE L"Otoshimono.TestPage"

enum { PROGRAM_PATIENCE_MS = 60000 };

static Wide folder, data, start_menu, desktop;
static PROCESS_INFORMATION game;

static Wide in(Wide parent, const wchar_t *name)
{
    return wide_printf(L"%ls\\%ls", parent.text, name);
}

static Wide known_folder(int id)
{
    Wide path;
    CHECK(SUCCEEDED(SHGetFolderPathW(NULL, id | CSIDL_FLAG_CREATE, NULL, 0, path.text)));
    return path;
}

static bool exists(Wide path)
{
    return file_exists(path.text);
}

static void make_empty(Wide path)
{
    HANDLE file = CreateFileW(path.text, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    CHECK(file != INVALID_HANDLE_VALUE);
    CloseHandle(file);
}

static bool is_empty(Wide path)
{
    WIN32_FILE_ATTRIBUTE_DATA about;
    CHECK(GetFileAttributesExW(path.text, GetFileExInfoStandard, &about));
    return about.nFileSizeLow == 0;
}

static bool has_key(const wchar_t *name)
{
    HKEY key;
    return RegOpenKeyExW(HKEY_CURRENT_USER, name, 0, KEY_READ, &key) == ERROR_SUCCESS &&
           RegCloseKey(key) == ERROR_SUCCESS;
}

static bool has_value(const wchar_t *key, const wchar_t *name, Wide expected)
{
    Wide value = {0};
    DWORD size = sizeof value.text;
    RegGetValueW(HKEY_CURRENT_USER, key, name, RRF_RT_REG_SZ, NULL, value.text, &size);
    return wcscmp(value.text, expected.text) == 0;
}

static PROCESS_INFORMATION start(Wide command)
{
    PROCESS_INFORMATION process;
    CHECK(CreateProcessW(NULL, command.text, NULL, NULL, FALSE, 0, NULL, NULL,
                         &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &process));
    CloseHandle(process.hThread);
    return process;
}

/* A process that outlasts our patience is ended, and so fails. */
static DWORD exit_status(HANDLE process, DWORD patience_ms)
{
    if (WaitForSingleObject(process, patience_ms) != WAIT_OBJECT_0) {
        TerminateProcess(process, WAIT_TIMEOUT);
        WaitForSingleObject(process, INFINITE);
    }
    DWORD status = WAIT_FAILED;
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status;
}

static DWORD run(Wide command)
{
    return exit_status(start(command).hProcess, PROGRAM_PATIENCE_MS);
}

static DWORD install(const wchar_t *flags)
{
    return run(wide_printf(L"build\\otoshimono-setup.exe /S %ls /D=%ls", flags, folder.text));
}

/* Left to itself the uninstaller starts a copy and returns at once, so we make the copy. */
static DWORD uninstall(const wchar_t *flags)
{
    const Wide copy = wide_printf(L"%ls.exe", folder.text);
    CHECK(CopyFileW(in(folder, L"uninstall.exe").text, copy.text, FALSE));
    const DWORD status = run(wide_printf(L"\"%ls\" /S %ls _?=%ls", copy.text, flags, folder.text));
    DeleteFileW(copy.text);
    return status;
}

static HWND game_window(void)
{
    for (HWND window = NULL; (window = FindWindowExW(NULL, window, L"Otoshimono", NULL));)
        if (GetWindowThreadProcessId(window, NULL) == game.dwThreadId && IsWindowVisible(window))
            return window;
    return NULL;
}

static bool game_has_ended(void)
{
    return WaitForSingleObject(game.hProcess, 0) != WAIT_TIMEOUT;
}

static void start_game(void)
{
    game = start(wide_printf(L"\"%ls\\otoshimono.exe\" --loopback", folder.text));
    AWAIT_WITHIN(PROGRAM_PATIENCE_MS, game_window() || game_has_ended());
    CHECK(!game_has_ended());
}

static void close_game(void)
{
    PostMessageW(game_window(), WM_CLOSE, 0, 0);
    const DWORD status = exit_status(game.hProcess, PROGRAM_PATIENCE_MS);
    game.hProcess = NULL;
    CHECK_EQUAL(status, 0);
}

static void remove_tree(Wide path)
{
    path.text[wcslen(path.text) + 1] = 0; /* it takes a list */
    SHFileOperationW(
        &(SHFILEOPSTRUCTW){.wFunc = FO_DELETE, .pFrom = path.text, .fFlags = FOF_NO_UI});
}

static void clean_up(void)
{
    if (game.hProcess)
        exit_status(game.hProcess, 0);
    game.hProcess = NULL;
    remove_tree(folder);
    remove_tree(data);
    DeleteFileW(start_menu.text);
    DeleteFileW(desktop.text);
    RegDeleteTreeW(HKEY_CURRENT_USER, APP_KEY);
    RegDeleteTreeW(HKEY_CURRENT_USER, TYPE_KEY);
    RegDeleteTreeW(HKEY_CURRENT_USER, SCHEME_KEY);
    RegDeleteTreeW(HKEY_CURRENT_USER, EXTENSION_KEY);
    if (RegDeleteTreeW(HKEY_CLASSES_ROOT, STAND_IN_TYPE) == ERROR_SUCCESS)
        RegDeleteTreeW(HKEY_CLASSES_ROOT, L".html");
}

static void set_up(void)
{
    folder = in(known_folder(CSIDL_LOCAL_APPDATA), L"Otoshimono test 夜");
    data = in(known_folder(CSIDL_APPDATA), L"Otoshimono");
    start_menu = in(known_folder(CSIDL_PROGRAMS), L"Otoshimono.lnk");
    desktop = in(known_folder(CSIDL_DESKTOPDIRECTORY), L"Otoshimono.lnk");
    if (exists(data) || has_key(APP_KEY))
        FAIL("this user has a copy or data of their own, which the test would delete");
    check_on_end(clean_up);
}

TEST(installer_installs_a_game_that_runs_and_the_uninstaller_leaves_nothing)
{
    set_up();
    CHECK_EQUAL(install(L""), 0);
    CHECK(exists(in(folder, L"otoshimono-cli.exe")) && exists(in(folder, L"docs\\formats.html")));
    CHECK(exists(in(folder, L"README.txt")) && exists(in(folder, L"LICENSE.txt")));
    CHECK(exists(in(folder, L"docs\\images\\start.png")) &&
          exists(in(folder, L"docs\\manual.css")));
    CHECK(exists(start_menu) && !exists(desktop));
    CHECK(has_value(APP_KEY, L"DisplayVersion", wide_printf(L"" VERSION)));
    CHECK(has_value(APP_KEY, L"UninstallString",
                    wide_printf(L"\"%ls\\uninstall.exe\"", folder.text)));
    CHECK(has_value(EXTENSION_KEY, NULL, wide_printf(L"Otoshimono.Replay")));
    CHECK(has_value(TYPE_KEY L"\\shell\\open\\command", NULL,
                    wide_printf(L"\"%ls\\otoshimono.exe\" \"%%1\"", folder.text)));
    CHECK(has_value(SCHEME_KEY, L"URL Protocol", wide_of(L"")));
    CHECK(has_value(SCHEME_KEY L"\\shell\\open\\command", NULL,
                    wide_printf(L"\"%ls\\otoshimono.exe\" --invitation \"%%1\"", folder.text)));
    start_game();
    close_game();
    make_empty(in(data, L"replays\\mine.otr"));
    make_empty(in(data, L"story.ots"));

    CHECK_EQUAL(uninstall(L"/REMOVEDATA"), 0);
    CHECK(!exists(folder) && !exists(data) && !exists(start_menu));
    CHECK(!has_key(APP_KEY) && !has_key(TYPE_KEY) && !has_key(EXTENSION_KEY) &&
          !has_key(SCHEME_KEY));
}

static void set_class(const wchar_t *key, Wide value)
{
    CHECK_EQUAL(RegSetValueW(HKEY_CLASSES_ROOT, key, REG_SZ, value.text, 0), ERROR_SUCCESS);
}

/* Opening a page then only moves it. Real Windows would ignore this, and start a browser. */
static void stand_in_for_browser(Wide destination)
{
    if (!getenv("IN_TEST_RIG"))
        FAIL("this test changes what opens web pages, so it runs only in tests/rig.sh");
    set_class(STAND_IN_TYPE L"\\shell\\open\\command",
              wide_printf(L"cmd.exe /c move \"%%1\" \"%ls\"", destination.text));
    set_class(L".html", wide_of(STAND_IN_TYPE));
}

TEST(the_help_menu_opens_the_installed_guide)
{
    set_up();
    CHECK_EQUAL(install(L""), 0);
    const Wide opened = in(folder, L"opened.html");
    stand_in_for_browser(opened);
    start_game();
    PostMessageW(game_window(), WM_COMMAND, IDM_GUIDE, 0);
    AWAIT_WITHIN(PROGRAM_PATIENCE_MS, exists(opened));
    close_game();
    CHECK(!exists(in(folder, L"docs\\guide.html")));
}

TEST(installer_refuses_while_the_game_runs_then_upgrades_and_keeps_what_is_not_its_own)
{
    set_up();
    CHECK_EQUAL(install(L"/DESKTOP"), 0);
    const Wide older = in(folder, L"README.txt"), strangers = in(folder, L"docs\\notes.md");
    make_empty(older);
    make_empty(strangers);
    const Wide of_release_1 = in(folder, L"docs\\guide.md");
    make_empty(of_release_1);

    start_game();
    CHECK_EQUAL(install(L""), 2);
    CHECK_EQUAL(uninstall(L""), 2);
    CHECK(is_empty(older) && exists(start_menu) && has_key(APP_KEY));
    close_game();
    const Wide replay = in(data, L"replays\\mine.otr");
    make_empty(replay);

    /* With no /D, it finds the older copy. */
    CHECK_EQUAL(run(wide_printf(L"build\\otoshimono-setup.exe /S")), 0);
    CHECK(!is_empty(older) && exists(desktop) && exists(replay) && !exists(of_release_1));

    CHECK_EQUAL(uninstall(L""), 0);
    CHECK(!exists(in(folder, L"otoshimono.exe")) && !exists(older) && !exists(desktop));
    CHECK(exists(strangers) && exists(replay) && exists(in(data, L"settings.ini")));
}

TEST(uninstaller_stays_to_be_run_again_while_a_file_is_in_use)
{
    set_up();
    CHECK_EQUAL(install(L""), 0);
    HANDLE in_use = CreateFileW(in(folder, L"otoshimono-cli.exe").text, GENERIC_READ,
                                FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    const DWORD upgraded = install(L""), removed = uninstall(L"");
    CloseHandle(in_use);
    CHECK_EQUAL(upgraded, 2);
    CHECK_EQUAL(removed, 2);
    CHECK(has_key(APP_KEY));
    CHECK_EQUAL(uninstall(L""), 0);
    CHECK(!exists(folder) && !has_key(APP_KEY));
}

TEST(installer_leaves_a_file_type_that_another_program_has_taken)
{
    set_up();
    CHECK_EQUAL(install(L""), 0);
    RegSetKeyValueW(HKEY_CURRENT_USER, EXTENSION_KEY, NULL, REG_SZ, L"Other", sizeof L"Other");
    CHECK_EQUAL(uninstall(L""), 0);
    CHECK(has_value(EXTENSION_KEY, NULL, wide_printf(L"Other")));
}

TEST(portable_copy_keeps_its_data_beside_itself)
{
    set_up();
    CHECK(CreateDirectoryW(folder.text, NULL));
    CHECK(CopyFileW(L"build\\otoshimono.exe", in(folder, L"otoshimono.exe").text, TRUE));
    CHECK(CopyFileW(L"installer\\portable.txt", in(folder, L"portable.txt").text, TRUE));
    start_game();
    close_game();
    CHECK(exists(in(folder, L"data\\settings.ini")) && !exists(data));
}

static void check_imports(const wchar_t *program)
{
    static const char system_dlls[] = " advapi32.dll comctl32.dll comdlg32.dll gdi32.dll imm32.dll"
                                      " kernel32.dll msimg32.dll msvcrt.dll ole32.dll shell32.dll"
                                      " user32.dll uxtheme.dll winmm.dll ";
    HMODULE module = LoadLibraryExW(program, NULL, DONT_RESOLVE_DLL_REFERENCES);
    CHECK(module);
    const char *const base = (const char *)module;
    const IMAGE_NT_HEADERS *const headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY *const tables = headers->OptionalHeader.DataDirectory;
    const IMAGE_IMPORT_DESCRIPTOR *import =
        (const void *)(base + tables[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    CHECK(import->Name);
    for (; import->Name; import++) {
        char word[MAX_PATH];
        snprintf(word, sizeof word, " %s ", base + import->Name);
        if (!strstr(system_dlls, _strlwr(word)))
            FAIL("%ls imports%s", program, word);
    }
    FreeLibrary(module);
}

TEST(programs_import_system_dlls_only)
{
    check_imports(L"build\\otoshimono.exe");
    check_imports(L"build\\otoshimono-cli.exe");
}

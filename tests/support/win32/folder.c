#include "support/win32/folder.h"

#include <shlobj.h>
#include <stdlib.h>
#include <wchar.h>

static Wide parent, folder;

void folder_make(const wchar_t *name)
{
    Wide temporary;
    CHECK(GetTempPathW(WIDE_CAPACITY, temporary.text));
    parent = wide_printf(L"%lsotoshimono-test-%lu", temporary.text, GetCurrentProcessId());
    folder = wide_printf(L"%ls\\%ls", parent.text, name);
    folder_remove();
    CHECK_EQUAL(SHCreateDirectoryExW(NULL, folder.text, NULL), ERROR_SUCCESS);
}

static void remove_tree(const wchar_t *path)
{
    if (DeleteFileW(path))
        return;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_printf(L"%ls\\*", path).text, &found);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found))
        if (found.cFileName[0] != L'.')
            remove_tree(wide_printf(L"%ls\\%ls", path, found.cFileName).text);
    FindClose(search);
    RemoveDirectoryW(path);
}

void folder_remove(void)
{
    if (parent.text[0])
        remove_tree(parent.text);
}

Wide folder_path(const wchar_t *name)
{
    return name[0] ? wide_printf(L"%ls\\%ls", folder.text, name) : folder;
}

void folder_write(const wchar_t *name, const void *data, size_t size)
{
    Wide above = folder_path(name);
    *wcsrchr(above.text, L'\\') = L'\0';
    SHCreateDirectoryExW(NULL, above.text, NULL);
    CHECK(file_replace(folder_path(name).text, (Bytes){(uint8_t *)data, size}) == ERROR_SUCCESS);
}

/* They last until the next call. None when there is no such file. */
static Bytes contents(const wchar_t *name)
{
    static Bytes bytes;
    free(bytes.data);
    file_read(folder_path(name).text, REPLAY_MOST_BYTES, &bytes);
    return bytes;
}

bool folder_holds(const wchar_t *name, const void *data, size_t size)
{
    const Bytes bytes = contents(name);
    return bytes.data && bytes.size == size && memcmp(bytes.data, data, size) == 0;
}

int folder_count(const wchar_t *subfolder, const wchar_t *extension)
{
    FileList list = file_list(folder_path(subfolder).text, extension);
    const int count = list.count;
    file_list_free(&list);
    return count;
}

Settings steady_settings(void)
{
    static const SettingId highest[] = {SETTING_FALL_WAIT, SETTING_ANIMATION_PACE,
                                        SETTING_HOLY_NIGHT_DAS, SETTING_TSU_DAS, SETTING_DAS};
    Settings settings = settings_default();
    for (int i = 0; i < COUNT_OF(highest); i++)
        settings.values[highest[i]] = setting_info(highest[i])->high;
    settings.values[SETTING_LANGUAGE] = LANGUAGE_ENGLISH;
    return settings;
}

void folder_write_settings(const Settings *settings)
{
    static char ini[SETTINGS_MOST_BYTES];
    ini[0] = '\0';
    CHECK(settings_write(settings, ini, sizeof ini));
    folder_write(L"settings.ini", ini, strlen(ini));
}

Settings folder_settings(void)
{
    const Bytes bytes = contents(L"settings.ini");
    CHECK(bytes.size > 0);
    SettingsProblems problems;
    const Settings settings = settings_read((Text){(char *)bytes.data, bytes.size}, &problems);
    CHECK(!problems.bad_name && !problems.unknown_line);
    CHECK(!memchr(problems.bad, true, sizeof problems.bad));
    return settings;
}

RecordTable folder_records(const Setup *setup)
{
    RecordTable table = {.setup = *setup};
    const Bytes bytes = contents(wide_printf(L"records\\%hs.ott", records_name(setup).text).text);
    if (bytes.data)
        CHECK_EQUAL(records_decode(bytes, &table), STORED_OK);
    return table;
}

Replay folder_replay(const wchar_t *name)
{
    Replay replay;
    Match final;
    CHECK_EQUAL(replay_decode(contents(name), &replay), STORED_OK);
    CHECK(replay_verify(&replay, &final));
    return replay;
}

Replay folder_only_replay(const wchar_t *subfolder)
{
    FileList list = file_list(folder_path(subfolder).text, L".otr");
    CHECK_EQUAL(list.count, 1);
    const Wide name = wide_printf(L"%ls\\%ls", subfolder, list.names[0]);
    file_list_free(&list);
    return folder_replay(name.text);
}

void check_mentions(const char *file, int line, const wchar_t *text, const wchar_t *part)
{
    char both[6 * WIDE_CAPACITY];
    if (wcsstr(text, part))
        return;
    wide_to_utf8(wide_printf(L"\"%ls\" is not in \"%ls\"", part, text).text, both, sizeof both);
    check_fail(file, line, "%s", both);
}

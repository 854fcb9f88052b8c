#include "win32/store/settings_store.h"

#include "win32/store/stored_file.h"
#include "win32/system/notice.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { MOST_PROBLEMS_LISTED = 6 };

typedef struct {
    wchar_t wide[SETTINGS_MOST_BYTES + 1];
    char text[4 * SETTINGS_MOST_BYTES];
} IniBuffer;

static Wide ini_path(void)
{
    return store_path(NULL, L"settings.ini");
}

/* The C library reads whichever of UTF-8 and UTF-16 Notepad saved. It gives U+FFFD for bytes that
 * are neither, and a rewrite would then lose them. */
static FileError read_text_into(IniBuffer *buffer)
{
    FILE *const file = _wfopen(ini_path().text, L"rt, ccs=UTF-8");
    if (!file)
        return (FileError){.status = STORED_OTHER_KIND};
    size_t length = 0;
    for (wint_t c; length < SETTINGS_MOST_BYTES - 1 && (c = fgetwc(file)) != WEOF;) {
        if (c == L'\n') /* text mode has dropped the CR */
            buffer->wide[length++] = L'\r';
        buffer->wide[length++] = c;
    }
    buffer->wide[length] = L'\0';
    const bool failed = ferror(file);
    fclose(file);
    if (length >= SETTINGS_MOST_BYTES - 1)
        return (FileError){.error = ERROR_FILE_TOO_LARGE};
    if (failed || wcscspn(buffer->wide, L"\uFFFD") != length)
        return (FileError){.status = STORED_OTHER_KIND};
    wide_to_utf8(buffer->wide, buffer->text, sizeof buffer->text);
    return (FileError){0};
}

/* A missing file reads as an empty one. */
static FileError read_ini(IniBuffer *buffer)
{
    if (!buffer)
        return (FileError){.error = ERROR_NOT_ENOUGH_MEMORY};
    buffer->text[0] = '\0';
    /* Holding it first waits for another program to let go, and gives the true cause of failure. */
    HANDLE held = file_open(ini_path().text, GENERIC_READ, FILE_SHARE_READ, OPEN_EXISTING);
    if (held == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        return (FileError){.error = error_is_absence(error) ? ERROR_SUCCESS : error};
    }
    const FileError failure = read_text_into(buffer);
    CloseHandle(held);
    return failure;
}

static Wide cause_of(FileError failure)
{
    return failure.status == STORED_OTHER_KIND ? say(IDS_FILE_NOT_TEXT) : file_error_text(failure);
}

static Wide describe_bad_value(SettingId id)
{
    const SettingInfo *const info = setting_info(id);
    Wide allowed = info->words ? wide_of(L"") : say(IDS_RANGE, info->low, info->high);
    for (int value = 0; info->words && value <= info->high; value++)
        wide_append(&allowed, L", ", wide_from_utf8(info->words[value]).text);
    return say(IDS_BAD_SETTING, wide_printf(L"[%hs] %hs", info->section, info->key).text,
               allowed.text, wide_from_utf8(setting_spell(id, info->initial).text).text);
}

static void report(const SettingsProblems *problems)
{
    Wide list = {0};
    int count = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (problems->bad[id] && ++count <= MOST_PROBLEMS_LISTED)
            wide_append(&list, L"\n", describe_bad_value(id).text);
    if (count > MOST_PROBLEMS_LISTED)
        wide_append(&list, L"\n", say(IDS_MORE_BAD_SETTINGS, count - MOST_PROBLEMS_LISTED).text);
    if (problems->bad_name)
        wide_append(&list, L"\n", say(IDS_BAD_NAME, wide_from_utf8(problems->bad_name).text).text);
    if (problems->unknown_line)
        wide_append(&list, L"\n", say(IDS_UNKNOWN_SETTING, problems->unknown_line).text);
    if (list.text[0])
        notice_post(wide_printf(L"%ls\n\n%ls", say(IDS_SETTINGS_PROBLEMS, ini_path().text).text,
                                list.text));
}

Settings settings_load(void)
{
    Settings settings = settings_default();
    IniBuffer *const buffer = malloc(sizeof *buffer);
    const FileError failure = read_ini(buffer);
    if (file_error_is_none(failure)) {
        SettingsProblems problems;
        settings = settings_read(text_of(buffer->text), &problems);
        report(&problems);
    } else if (file_error_is_bad_contents(failure)) {
        store_set_aside(ini_path().text, cause_of(failure));
    } else {
        notice_post(say(IDS_CANNOT_OPEN, ini_path().text, cause_of(failure).text));
    }
    free(buffer);
    return settings;
}

typedef struct {
    Settings before, after;
} Change;

static DWORD rewrite(const Change *change, IniBuffer *buffer)
{
    const FileError failure = read_ini(buffer);
    if (file_error_is_bad_contents(failure)) {
        if (!store_set_aside(ini_path().text, cause_of(failure)))
            return ERROR_SHARING_VIOLATION;
    } else if (failure.error != ERROR_SUCCESS) {
        return failure.error;
    }
    SettingsProblems problems;
    Settings merged =
        buffer->text[0] ? settings_read(text_of(buffer->text), &problems) : change->after;
    settings_apply_changes(&merged, &change->before, &change->after);
    if (!settings_write(&merged, buffer->text, sizeof buffer->text))
        return ERROR_FILE_TOO_LARGE;
    return file_replace(ini_path().text, (Bytes){(uint8_t *)buffer->text, strlen(buffer->text)});
}

static void save_change(void *change)
{
    IniBuffer *const buffer = malloc(sizeof *buffer);
    store_check_write(rewrite(change, buffer));
    free(buffer);
}

void settings_save(const Settings *before, const Settings *after)
{
    store_later(UNDER_LOCK, save_change, &(Change){*before, *after}, sizeof(Change));
}

/* What the monkey types, pastes and chooses. */
#include "monkey.h"

#include "support/win32/stand_in.h"

#include <stdlib.h>

static char text[64 * 1024];
static Wide bot_path;

static Wide random_path_in(const wchar_t *folder, const wchar_t *extension)
{
    FileList list = file_list(file_beside_program(folder).text, extension);
    CHECK(list.count > 0);
    const Wide path =
        file_beside_program(wide_printf(L"%ls\\%ls", folder, list.names[roll(list.count)]).text);
    file_list_free(&list);
    return path;
}

Wide random_stored_replay(void)
{
    return random_path_in(L"..\\..\\tests\\data\\stored", L".otr");
}

/* The fuzzers' seeds have every kind of link, field and pattern. */
static void take_a_seed(void)
{
    Bytes bytes;
    CHECK_EQUAL(file_read(random_path_in(L"..\\..\\tests\\fuzz\\seeds", L".txt").text,
                          sizeof text - 1, &bytes),
                ERROR_SUCCESS);
    const size_t size = roll(4) ? bytes.size : (size_t)roll((int)bytes.size);
    memcpy(text, bytes.data, size);
    text[size] = '\0';
    free(bytes.data);
}

/* The only address is this machine's, and the App would refuse any other. */
const char *random_text(void)
{
    static const char *const oddities[] = {"",
                                           " ",
                                           "%s%n%ls",
                                           "\"; #=[x]",
                                           "&&\r\n\t",
                                           "-1",
                                           "１２３",
                                           "🎄👨‍👩‍👧",
                                           "あかり",
                                           "W",
                                           "TIOLJ",
                                           "RGBY",
                                           "*p4",
                                           "..\\CON",
                                           "127.0.0.1:1/SLEIGH"};
    if (roll(2)) {
        take_a_seed();
        return text;
    }
    const char *const oddity = ONE_OF(oddities);
    const size_t length = strlen(oddity);
    text[0] = '\0';
    for (size_t i = 0, count = roll(3) ? 1 : 1 + (size_t)roll(2000); i < count; i++)
        memcpy(text + i * length, oddity, length + 1);
    return text;
}

void make_files_to_choose(void)
{
    static const wchar_t *const habits[] = {L"hangs", L"dies", L"floods", L"babbles", L"cheats"};
    bot_path = stand_in_copy(ONE_OF(habits));
    folder_write(L"empty.otr", "", 0);
    CHECK(CopyFileW(random_stored_replay().text, folder_path(L"%s 試合.otr").text, FALSE));
}

Wide random_file(void)
{
    static const wchar_t *const names[] = {L"empty.otr", L"%s 試合.otr", L"new", L"nowhere\\new"};
    return roll(3) ? folder_path(ONE_OF(names)) : bot_path;
}

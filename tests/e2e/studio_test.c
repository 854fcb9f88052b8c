/* The studio: links in and out through the clipboard, undo, hints, the course and the review. */
#include "e2e/player.h"

#include "otoshimono/course.h"
#include "otoshimono/practice.h"
#include "otoshimono/review.h"
#include "win32/paint/widgets.h"
#include "win32/system/clipboard.h"

#include <stdlib.h>

static const char puzzle_in_a_message[] =
    "Try this one!\r\nhttps://ishikawapuyo.net/simu/pn.html?r4AA3r_E1E1__200\r\n\r\nGood luck";

/* A link and the same position as rows, which say what the window must show. */
static const char tsu_link[] = "https://www.puyop.com/s/pg0ra09i0_10d0";
static const char tsu_rows[] = "queue: RG BY\nBRG...\nBBRG..\nRRGG..";

static void paste(const char *text)
{
    HWND owner = CreateWindowW(L"Static", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    CHECK(clipboard_write(owner, text));
    DestroyWindow(owner);
    KEY_CHORD(VK_CONTROL, 'V');
}

/* The game as it stands after this text is opened, and perhaps a hard drop. */
static Play imagined(const char *text, bool dropped)
{
    const Settings settings = steady_settings();
    Practice *const practice = practice_new(&settings, GAME_TSU, 0, NO_LISTENER);
    CHECK_EQUAL(practice_open_text(practice, text_of(text)).fault, LINK_OK);
    practice_button(practice, BUTTON_HARD_DROP, dropped);
    practice_advance(practice, 10000);
    const Play play = *practice_play(practice);
    practice_free(practice);
    return play;
}

static bool shows(const Copy *copy, const Play *play)
{
    const Sight sight = sight_of(copy->window, play->game, true);
    return strcmp(sight.well.text, drawing_of(play).text) == 0;
}

static bool clipboard_holds(const Play *play, const char *link_start)
{
    char *const text = clipboard_read(NULL, LINK_MOST_BYTES);
    const bool is_link = text && strncmp(text, link_start, strlen(link_start)) == 0;
    const Play copied = is_link ? imagined(text, false) : *play;
    free(text);
    return is_link && strcmp(drawing_of(&copied).text, drawing_of(play).text) == 0;
}

static Copy start(const wchar_t *arguments)
{
    const Settings settings = steady_settings();
    copies_begin(L"data");
    folder_write_settings(&settings);
    return copy_start(arguments);
}

TEST(a_pasted_link_is_played_undone_advised_on_and_copied)
{
    const Copy copy = start(L"--reduced-motion");
    const Play before = imagined(tsu_rows, false), after = imagined(tsu_rows, true);
    paste(tsu_link);
    AWAIT(shows(&copy, &before));
    key_tap(VK_SPACE);
    AWAIT(shows(&copy, &after));
    KEY_CHORD(VK_CONTROL, 'Z');
    AWAIT(shows(&copy, &before));

    CHECK(!sight_of(copy.window, GAME_TSU, true).waiting);
    key_tap('H');
    AWAIT(sight_of(copy.window, GAME_TSU, true).waiting); /* the hint's gold frames */

    KEY_CHORD(VK_CONTROL, 'Y');
    AWAIT(shows(&copy, &after));
    KEY_CHORD(VK_CONTROL, 'C');
    AWAIT(clipboard_holds(&after, "https://www.puyop.com/s/"));
}

TEST(a_damaged_link_is_explained_and_the_position_stays)
{
    Copy copy = start(L"--reduced-motion");
    const Play puzzle = imagined(puzzle_in_a_message, false);
    paste(puzzle_in_a_message);
    AWAIT(shows(&copy, &puzzle));
    paste("v115@vh");
    CHECK_MENTIONS(copy_answer(&copy, IDOK), L"cut short");
    copy_await_focus(&copy);
    AWAIT(shows(&copy, &puzzle));
}

TEST(a_fumen_opens_from_the_command_line)
{
    const char link[] = "v115@bhB8ReRPJ";
    const Copy copy = start(wide_printf(L"--reduced-motion %hs", link).text);
    const Play page = imagined(link, false);
    CHECK(page.game == GAME_LINES && page.engine.lines.board.tiles[0][0] == TILE_GARBAGE);
    AWAIT(shows(&copy, &page));
}

TEST(rules_changed_during_practice_apply_to_the_field_that_is_there)
{
    Copy copy = start(L"--reduced-motion");
    const char three_reds[] = "queue: CW\nRRR..G";
    const Play before = imagined(three_reds, false), after = imagined("queue: CW\n.....G", false);
    paste(three_reds);
    AWAIT(shows(&copy, &before));
    key_tap(VK_F5);
    HWND dialog = copy_await_dialog(&copy, IDC_TABS);
    dialog_enter(dialog, IDC_FIELD(SETTING_MINIMUM_CHAIN - SETTING_COLOURS), L"3");
    dialog_close(dialog, IDOK);
    copy_await_focus(&copy);
    AWAIT(shows(&copy, &before));
    KEY_CHORD(VK_CONTROL, 'R');
    AWAIT(shows(&copy, &after));
}

static bool first_puzzle_is_solved(void)
{
    Bytes bytes;
    Progress progress = {0};
    if (file_read(folder_path(L"course.otp").text, PROGRESS_MOST_BYTES, &bytes) == ERROR_SUCCESS)
        progress_decode(bytes, &progress);
    free(bytes.data);
    return progress.solved[0] && !progress.solved[1];
}

TEST(solving_a_puzzle_of_the_course_is_remembered)
{
    static Position position;
    course_position(0, &position);
    Solver *solver = NULL;
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_READY);
    CHECK(solver_think(solver, 1000));
    const Step move = solver_solutions(solver)->items[0].moves[0];
    solver_close(solver);

    const Copy copy = start(L"--reduced-motion");
    KEY_CHORD(VK_MENU, 'T');
    key_tap('P');
    key_tap(VK_DOWN);
    key_tap(VK_RETURN);
    AWAIT(strchr(sight_of(copy.window, GAME_TSU, true).well.text, 'R'));
    for (int turn = 0; turn < move.side; turn++)
        key_tap('X');
    for (int x = FATAL_X; x != move.x; x += x < move.x ? 1 : -1)
        key_tap(x < move.x ? VK_RIGHT : VK_LEFT);
    key_tap(VK_SPACE);
    AWAIT(first_puzzle_is_solved());
}

/* Whether the selected button, which is gold, covers this point of the stage. */
static bool is_selected_at(const Copy *copy, int x, int y)
{
    static Canvas layout;
    RECT client;
    CHECK(GetClientRect(copy->window, &client));
    layout.back.image = (Image){NULL, client.right, client.bottom};
    const RECT spot = stage_rect(&layout, x, y, 1, 1);
    POINT at = {spot.left, spot.top};
    ClientToScreen(copy->window, &at);
    HDC screen = GetDC(NULL);
    const COLORREF seen = GetPixel(screen, at.x, at.y);
    ReleaseDC(NULL, screen);
    return RGB(GetBValue(seen), GetGValue(seen), GetRValue(seen)) == ink_colour(&layout, INK_GOLD);
}

static bool shows_gold_frames(const Copy *copy)
{
    const Sight sight = sight_of(copy->window, GAME_LINES, true);
    return sight.waiting && !sight.paused;
}

static Mistakes mistakes_of_only_replay(void)
{
    Replay replay = folder_only_replay(L"replays");
    Review *const review = review_open(&replay, 0);
    CHECK(review && review_think(review, INT32_MAX));
    const Mistakes mistakes = *review_mistakes(review);
    review_close(review);
    replay_free(&replay);
    return mistakes;
}

TEST(the_review_of_a_lost_game_lists_its_mistakes_and_each_opens_in_practice)
{
    Player player = player_begin(GAME_LINES);
    const Copy *const copy = &player.copy;
    while (player.match.ending == ENDING_NONE)
        player_tap(&player, "!");
    AWAIT(folder_count(L"replays", L".otr") == 1);
    const Mistakes mistakes = mistakes_of_only_replay();
    CHECK(mistakes.count >= 2);

    AWAIT(is_selected_at(copy, 40, 436)); /* Play Again */
    for (int i = 0; i < 3; i++)
        key_tap(VK_RIGHT);
    key_tap(VK_RETURN);
    for (int i = 0; i < mistakes.count; i++) {
        AWAIT(is_selected_at(copy, 130, 130)); /* the first mistake */
        for (int row = 0; row < i; row++)
            key_tap(VK_DOWN);
        key_tap(VK_RETURN);
        AWAIT(shows_gold_frames(copy));
        key_tap(VK_F2); /* without the marks, which look like blocks */
        AWAIT(shows(copy, &mistakes.items[i].before));
        key_tap(VK_ESCAPE);
    }
}

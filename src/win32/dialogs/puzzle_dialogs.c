/* A puzzle's goal, a page's comment, and the garbage of a drill. */
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/studio_dialogs.h"

#include "win32/system/notice.h"

#include <commctrl.h>

enum { LARGEST_GOAL = 63, MOST_SPIN_LINES = 3, MOST_PIECES_BETWEEN = 100 };
enum { MOST_BLOCKS_ORDERED = 720, MOST_LINES_ORDERED = BOARD_VISIBLE_HEIGHT };
/* So many fit into a fumen's comment in any script, after the longest quiz. */
enum { COMMENT_MOST_TYPED = 300 };

static void show_count(HWND dialog, int row, int count, int low, int high)
{
    SendDlgItemMessageW(dialog, IDC_SPIN(row), UDM_SETRANGE32, (WPARAM)low, high);
    SendDlgItemMessageW(dialog, IDC_SPIN(row), UDM_SETPOS32, 0, clamp_int(count, low, high));
}

/* Says what is wrong, when the row's number is not in its spin control's range. */
static bool take_count(HWND dialog, int row, int *count)
{
    int low, high;
    int64_t number;
    Wide typed;
    char utf8[64];
    SendDlgItemMessageW(dialog, IDC_SPIN(row), UDM_GETRANGE32, (WPARAM)&low, (LPARAM)&high);
    GetDlgItemTextW(dialog, IDC_FIELD(row), typed.text, WIDE_CAPACITY);
    wide_to_utf8(typed.text, utf8, sizeof utf8);
    if (text_to_number(text_trimmed(text_of(utf8)), low, high, &number)) {
        *count = (int)number;
        return true;
    }
    message_box(dialog, say(IDS_BAD_COUNT, low, high), MB_OK | MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_FIELD(row)), TRUE);
    return false;
}

enum { ROW_KIND, ROW_NUMBER, ROW_OR_MORE, ROW_TARGET };

typedef struct {
    GoalKind first, last; /* of the family. The list has GOAL_NONE before them. */
    PuzzleGoal goal;
} GoalDialog;

static bool has_number(GoalKind kind)
{
    return kind != GOAL_NONE && kind != GOAL_CLEAR && kind != GOAL_PERFECT_CLEAR;
}

static bool has_target(GoalKind kind)
{
    return kind == GOAL_CLEAR || kind == GOAL_BLOCKS || kind == GOAL_CHAIN_AND_CLEAR ||
           (kind >= GOAL_BLOCKS_AT_ONCE && kind <= GOAL_GROUP_SIZE);
}

static GoalKind chosen_kind(HWND dialog, const GoalDialog *state)
{
    const int index = combo_selection(dialog, IDC_FIELD(ROW_KIND));
    return index > 0 ? (GoalKind)((int)state->first + index - 1) : GOAL_NONE;
}

static void follow_kind(HWND dialog, GoalKind kind, int number)
{
    show_count(dialog, ROW_NUMBER, number, 1, kind == GOAL_SPIN ? MOST_SPIN_LINES : LARGEST_GOAL);
    for (int id = IDC_FIELD(ROW_NUMBER); id <= IDC_LABEL(ROW_TARGET); id++)
        if (GetDlgItem(dialog, id))
            EnableWindow(GetDlgItem(dialog, id),
                         id < IDC_FIELD(ROW_TARGET) ? has_number(kind) : has_target(kind));
}

static void show_goal(HWND dialog, const GoalDialog *state)
{
    const PuzzleGoal goal = state->goal;
    combo_add(dialog, IDC_FIELD(ROW_KIND), say(IDS_KIND_NONE));
    for (GoalKind kind = state->first; kind <= state->last; kind++)
        combo_add(dialog, IDC_FIELD(ROW_KIND), say(IDS_KIND_NONE + (int)kind));
    combo_select(dialog, IDC_FIELD(ROW_KIND), max_int((int)goal.kind - (int)state->first + 1, 0));
    for (int target = 0; target < TARGET_COUNT; target++)
        combo_add(dialog, IDC_FIELD(ROW_TARGET),
                  say(target == TARGET_ALL ? IDS_ALL_BLOCKS : IDS_TARGET_ALL + target));
    combo_select(dialog, IDC_FIELD(ROW_TARGET), (int)goal.target);
    CheckDlgButton(dialog, IDC_FIELD(ROW_OR_MORE), goal.or_more || goal.kind == GOAL_NONE);
    follow_kind(dialog, goal.kind, goal.number > 0 ? goal.number : 2);
}

static bool take_goal(HWND dialog, GoalDialog *state)
{
    PuzzleGoal goal = {.kind = chosen_kind(dialog, state)};
    if (has_number(goal.kind) && !take_count(dialog, ROW_NUMBER, &goal.number))
        return false;
    goal.or_more = has_number(goal.kind) && IsDlgButtonChecked(dialog, IDC_FIELD(ROW_OR_MORE));
    if (has_target(goal.kind))
        goal.target = (GoalTarget)combo_selection(dialog, IDC_FIELD(ROW_TARGET));
    state->goal = goal;
    return true;
}

static INT_PTR CALLBACK goal_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    GoalDialog *const state = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        show_goal(dialog, state);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDC_FIELD(ROW_KIND) && HIWORD(wparam) == CBN_SELCHANGE)
        follow_kind(dialog, chosen_kind(dialog, state),
                    (int)SendDlgItemMessageW(dialog, IDC_SPIN(ROW_NUMBER), UDM_GETPOS32, 0, 0));
    if (command == IDCANCEL || (command == IDOK && take_goal(dialog, state)))
        return EndDialog(dialog, command);
    return FALSE;
}

bool goal_dialog(const App *app, Family family, PuzzleGoal *goal)
{
    GoalDialog state = family == FAMILY_CHAINS
                           ? (GoalDialog){GOAL_CLEAR, GOAL_GROUP_SIZE, *goal}
                           : (GoalDialog){GOAL_LINES, GOAL_PERFECT_CLEAR, *goal};
    const bool is_chosen = dialog_run(app, IDD_GOAL, goal_proc, &state) == IDOK;
    *goal = state.goal;
    return is_chosen;
}

enum { ROW_COUNT, ROW_EVERY };

typedef struct {
    GarbageUnit unit;
    GarbageOrder order;
} GarbageDialog;

static INT_PTR CALLBACK garbage_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    GarbageDialog *const draft = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        SetDlgItemTextW(dialog, IDC_LABEL(ROW_COUNT), say(IDS_GARBAGE_BLOCKS + draft->unit).text);
        show_count(dialog, ROW_COUNT, draft->order.count, 0,
                   draft->unit == GARBAGE_IN_LINES ? MOST_LINES_ORDERED : MOST_BLOCKS_ORDERED);
        show_count(dialog, ROW_EVERY, draft->order.every_pieces, 1, MOST_PIECES_BETWEEN);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDCANCEL ||
        (command == IDOK && take_count(dialog, ROW_COUNT, &draft->order.count) &&
         take_count(dialog, ROW_EVERY, &draft->order.every_pieces)))
        return EndDialog(dialog, command);
    return FALSE;
}

bool garbage_dialog(const App *app, GarbageUnit unit, GarbageOrder *order)
{
    GarbageDialog draft = {unit, *order};
    if (dialog_run(app, IDD_GARBAGE, garbage_proc, &draft) != IDOK)
        return false;
    *order = draft.order;
    return true;
}

static INT_PTR CALLBACK comment_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    CommentText *const comment = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        /* A comment that is already longer can still be shortened, or left as it is. */
        dialog_set_utf8(dialog, IDC_DETAIL, comment->text, COMMENT_MOST_TYPED);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDOK) {
        wchar_t typed[COMMENT_CAPACITY];
        GetDlgItemTextW(dialog, IDC_DETAIL, typed, COUNT_OF(typed));
        wide_to_utf8(typed, comment->text, sizeof comment->text);
    }
    return command == IDOK || command == IDCANCEL ? EndDialog(dialog, command) : FALSE;
}

bool comment_dialog(const App *app, CommentText *comment)
{
    return dialog_run(app, IDD_COMMENT, comment_proc, comment) == IDOK;
}

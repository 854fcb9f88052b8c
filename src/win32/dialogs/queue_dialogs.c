/* The dialogs in which a queue or a pattern is typed. */
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/studio_dialogs.h"

#include "win32/paint/words.h"
#include "win32/system/notice.h"

_Static_assert(IDS_PC_TOO_HIGH - IDS_PATTERN_EMPTY == PATTERN_FAULTS - PATTERN_EMPTY,
               "a sentence for each fault");

/* In UTF-8. It lasts until the next call. */
static Text typed_text(HWND dialog)
{
    static wchar_t typed[sizeof(QueueText)];
    static char letters[3 * COUNT_OF(typed)];
    GetDlgItemTextW(dialog, IDC_DETAIL, typed, COUNT_OF(typed));
    wide_to_utf8(typed, letters, sizeof letters);
    return text_of(letters);
}

static void complain(HWND dialog, int message, Text text, size_t offset)
{
    const int at = MultiByteToWideChar(CP_UTF8, 0, text.start, (int)offset, NULL, 0);
    message_box(dialog, say(message, words_number(at + 1).text), MB_OK | MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_DETAIL), TRUE);
    SendDlgItemMessageW(dialog, IDC_DETAIL, EM_SETSEL, (WPARAM)at, at + 1);
}

static bool take_pattern(HWND dialog, Pattern *pattern, char *kept)
{
    const Text text = typed_text(dialog);
    const PatternProblem problem =
        text.length < sizeof(PatternText)
            ? pattern_read(pattern, text)
            : (PatternProblem){PATTERN_TOO_LONG, sizeof(PatternText) - 1};
    if (problem.fault == PATTERN_OK)
        memcpy(kept, text.start, text.length + 1);
    else
        complain(dialog, IDS_PATTERN_EMPTY + (int)problem.fault - PATTERN_EMPTY, text,
                 problem.offset);
    return problem.fault == PATTERN_OK;
}

typedef struct {
    Family family;
    bool allows_shapes;
    QueueText *queue;
} QueueDialog;

static bool take_queue(HWND dialog, const QueueDialog *state)
{
    const Text text = typed_text(dialog);
    Position position = {.family = state->family, .allows_shapes = state->allows_shapes};
    const QueueProblem problem = position_read_queue(&position, text);
    if (problem.fault == QUEUE_BAD_LETTER && state->family == FAMILY_LINES &&
        text.length < sizeof(PatternText))
        return take_pattern(dialog, &(Pattern){0}, state->queue->text);
    if (problem.fault == QUEUE_OK)
        *state->queue = position_spell_queue(&position);
    else
        complain(dialog, IDS_QUEUE_BAD_LETTER + (int)problem.fault - QUEUE_BAD_LETTER, text,
                 problem.offset);
    return problem.fault == QUEUE_OK;
}

static INT_PTR CALLBACK queue_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    const QueueDialog *const state = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        SetDlgItemTextW(dialog, IDC_STATUS,
                        say(state->allows_shapes ? IDS_QUEUE_OF_SHAPES
                                                 : IDS_QUEUE_OF_PAIRS + (int)state->family)
                            .text);
        dialog_set_utf8(dialog, IDC_DETAIL, state->queue->text, sizeof(QueueText) - 1);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDCANCEL || (command == IDOK && take_queue(dialog, state)))
        return EndDialog(dialog, command);
    return FALSE;
}

bool queue_dialog(const App *app, GameId game, QueueText *queue)
{
    QueueDialog state = {games[game].family, game == GAME_FEVER, queue};
    return dialog_run(app, IDD_QUEUE, queue_proc, &state) == IDOK;
}

enum { IDC_LINES = IDC_FIELD(0), IDC_HOLD = IDC_FIELD(1), IDC_HALF_TURNS = IDC_FIELD(2) };

typedef struct {
    PatternText text;
    PcQuestion question;
} ChanceDialog;

static bool take_question(HWND dialog, ChanceDialog *draft)
{
    PcQuestion *const question = &draft->question;
    if (!take_pattern(dialog, &question->pattern, draft->text.text))
        return false;
    question->lines = combo_selection(dialog, IDC_LINES);
    question->hold = IsDlgButtonChecked(dialog, IDC_HOLD) ? PC_HOLD_FREE : PC_HOLD_OFF;
    question->half_turns = IsDlgButtonChecked(dialog, IDC_HALF_TURNS);
    PcFinder *finder = NULL;
    const PcStatus status = pc_open(&finder, question);
    pc_close(finder);
    if (status == PC_READY || status == PC_NO_MEMORY)
        return true;
    message_box(dialog,
                say(IDS_PC_TOO_HIGH + (int)status - PC_TOO_HIGH, PC_MOST_LINES,
                    words_number(PATTERN_MOST_QUEUES).text),
                MB_OK | MB_ICONWARNING);
    return false;
}

static INT_PTR CALLBACK chance_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    ChanceDialog *const draft = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        dialog_set_utf8(dialog, IDC_DETAIL, draft->text.text, sizeof(PatternText) - 1);
        for (int lines = PC_ANY_LINES; lines <= PC_MOST_LINES; lines++)
            combo_add(dialog, IDC_LINES, lines ? words_number(lines) : say(IDS_ANY_LINES));
        combo_select(dialog, IDC_LINES, draft->question.lines);
        CheckDlgButton(dialog, IDC_HOLD, draft->question.hold != PC_HOLD_OFF);
        CheckDlgButton(dialog, IDC_HALF_TURNS, draft->question.half_turns);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDCANCEL || (command == IDOK && take_question(dialog, draft)))
        return EndDialog(dialog, command);
    return FALSE;
}

bool chance_dialog(const App *app, PatternText *text, PcQuestion *question)
{
    ChanceDialog draft = {*text, *question};
    if (dialog_run(app, IDD_CHANCE, chance_proc, &draft) != IDOK)
        return false;
    *text = draft.text;
    *question = draft.question;
    return true;
}

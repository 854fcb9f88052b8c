#include "win32/progress/csv_export.h"

#include "win32/app.h"
#include "win32/sharing/saving.h"
#include "win32/store/game_history_store.h"
#include "win32/store/question.h"
#include "win32/system/notice.h"

#include <stdlib.h>

/* A withdrawn question is not read, so the writing is a job of its own. The question that follows
 * it only brings the news, and frees what the two share. */
typedef struct {
    Wide path;
    DWORD error;
    ExportState *state;
} CsvExport;

static void write_file(void *data)
{
    CsvExport *const export = *(CsvExport **)data;
    export->error = game_history_export(export->path.text);
    if (export->error)
        notice_post(say(IDS_CANNOT_SAVE, export->path.text, error_text(export->error).text));
}

static void wait_for_job(void *unused)
{
    (void)unused;
}

static void note_outcome(void *screen, void *data)
{
    (void)screen;
    const CsvExport *const export = *(CsvExport **)data;
    *export->state = export->error ? EXPORT_NONE : EXPORT_DONE;
}

static void release(void *data)
{
    free(*(CsvExport **)data);
}

void csv_export_to(Screen *screen, ExportState *state, Wide path)
{
    static const Question question = {wait_for_job, note_outcome, release};
    CsvExport *const export = malloc(sizeof *export);
    if (!export) {
        notice_out_of_memory();
        return;
    }
    *export = (CsvExport){path, ERROR_NOT_ENOUGH_MEMORY, state};
    *state = EXPORT_UNDER_WAY;
    store_later(WITHOUT_LOCK, write_file, (const void *)&export, sizeof(CsvExport *));
    question_ask(&question, screen, (const void *)&export, sizeof(CsvExport *));
}

void csv_export_begin(Screen *screen, ExportState *state)
{
    Wide path = wide_of(L"otoshimono-games");
    /* A room may close the screen while the dialog is open. */
    const ScreenType *const type = screen->type;
    const App *const app = screen->app;
    if (*state != EXPORT_UNDER_WAY && saving_ask_path(app->window, IDS_CSV_FILES, L"csv", &path) &&
        screen_find(app, type) == screen)
        csv_export_to(screen, state, path);
}

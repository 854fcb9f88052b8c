/* Times the perfect-clear finder, in processor time, from opening a question to closing it, after
 * one pass to warm up. The argument is a file of cases, tests/data/perfect-clear.jsonl if left
 * out. */
#include "bench/clocks.h"
#include "figure.h"
#include "support/pc_cases.h"

enum { SLICE_NODES = 20000 };

typedef struct {
    Times slices, queues;
    double queues_ms, patterns_ms;
    int wrong;
    bool is_warm;
} PcTimes;

static void time_case(PcTimes *times, const PcCase *asked)
{
    const double began = processor_ms();
    PcFinder *finder = NULL;
    if (pc_open(&finder, &asked->question) == PC_READY)
        for (double at = began; !pc_think(finder, SLICE_NODES); at = processor_ms())
            times_add(&times->slices, processor_ms() - at);
    times->wrong += !finder || pc_case_solved(finder) != asked->solved;
    pc_close(finder);
    const double ms = processor_ms() - began;
    if (asked->question.aim == PC_SUCCESS_RATE) {
        if (times->is_warm)
            printf("  pattern %d, %d queues: %.2f ms\n", asked->id, asked->total, ms);
        times->patterns_ms += ms;
    } else {
        times_add(&times->queues, ms);
        times->queues_ms += ms;
    }
}

static void time_file(PcTimes *times, FILE *file)
{
    fseek(file, 0, SEEK_SET);
    for (char line[1000]; fgets(line, sizeof line, file);) {
        PcCase asked;
        if (pc_case_read(text_of(line), &asked))
            time_case(times, &asked);
        else
            times->wrong++;
    }
}

int main(int argc, char **argv)
{
    const char *const path = argc > 1 ? argv[1] : "tests/data/perfect-clear.jsonl";
    FILE *const file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 1;
    }
    puts("Perfect clears");
    static PcTimes times;
    time_file(&times, file);
    memset(&times, 0, sizeof times);
    times.is_warm = true;
    time_file(&times, file);
    fclose(file);
    print_figure("All patterns", times.patterns_ms, NO_GOAL, " ms");
    print_figure("All single queues", times.queues_ms, NO_GOAL, " ms");
    print_figure("A single queue, median", 1000 * times_percentile(&times.queues, 50), NO_GOAL,
                 " us");
    print_figure("A single queue, longest", times_percentile(&times.queues, 100), NO_GOAL, " ms");
    print_figure("A slice, median", times_percentile(&times.slices, 50), NO_GOAL, " ms");
    print_figure("A slice, longest", times_percentile(&times.slices, 100), NO_GOAL, " ms");
    printf("  %d answers differ from the file's\n", times.wrong);
    return times.wrong != 0;
}

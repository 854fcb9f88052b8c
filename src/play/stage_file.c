#include "stage_file.h"

enum { MOST_PAIRS = 10000, MOST_MISSES = 100 };

static void write_task(Writer *writer, const Task *task)
{
    write_number(writer, task->aim.kind);
    write_number(writer, task->aim.steps);
    write_number(writer, task->aim.most_pairs);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(&task->field, x);
        write_number(writer, height);
        for (int y = 0; y < height; y++)
            write_number(writer, task->field.cells[y][x]);
    }
    write_number(writer, task->given_count);
    for (int i = 0; i < task->given_count; i++) {
        write_number(writer, task->given[i].axis);
        write_number(writer, task->given[i].child);
    }
}

void write_stage(Writer *writer, const Setup *setup)
{
    write_number(writer, setup->ticket.journey);
    if (setup_is_story(setup)) {
        write_number(writer, setup->ticket.stage);
        write_number(writer, setup->ticket.difficulty);
        write_number(writer, setup->ticket.is_helped);
    }
    if (setup->mode != MODE_STAGE)
        return;
    write_number(writer, setup->most_misses);
    for (int i = 0; i < setup->rounds_to_win; i++)
        write_task(writer, &setup->tasks[i]);
}

static Task read_task(Reader *reader)
{
    Task task = {0};
    task.aim.kind = (AimKind)read_int(reader, AIM_CHAIN, AIM_COUNT - 1);
    task.aim.steps = read_int(reader, 0, MOST_CHAIN_STEPS);
    task.aim.most_pairs = read_int(reader, 0, MOST_PAIRS);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        /* The first pair needs room to enter. */
        const int height = read_int(reader, 0, FATAL_Y);
        for (int y = 0; y < height; y++)
            task.field.cells[y][x] = (Cell)read_int(reader, CELL_RED, CELL_KATA);
    }
    task.given_count = read_int(reader, 0, TASK_MOST_GIVEN_PAIRS);
    for (int i = 0; i < task.given_count; i++) {
        task.given[i].axis = (Cell)read_int(reader, CELL_RED, CELL_WHITE);
        task.given[i].child = (Cell)read_int(reader, CELL_RED, CELL_WHITE);
    }
    if (task.given_count > 0 && task.aim.most_pairs != task.given_count)
        reader_fail(reader, STORED_DAMAGED); /* it could wait for a pair that never comes */
    return task;
}

void read_stage(Reader *reader, Setup *setup)
{
    setup->ticket.journey = (uint32_t)read_number(reader, 0, UINT32_MAX);
    if (setup_is_story(setup)) {
        setup->ticket.stage = read_int(reader, 0, STORY_STAGES - 1);
        setup->ticket.difficulty = (Difficulty)read_int(reader, 0, DIFFICULTY_COUNT - 1);
        setup->ticket.is_helped = read_int(reader, false, true);
    }
    if (setup->mode != MODE_STAGE)
        return;
    setup->most_misses = read_int(reader, 0, MOST_MISSES);
    if (setup->rounds_to_win > MOST_TASKS) {
        reader_fail(reader, STORED_DAMAGED);
        return;
    }
    for (int i = 0; i < setup->rounds_to_win; i++)
        setup->tasks[i] = read_task(reader);
}

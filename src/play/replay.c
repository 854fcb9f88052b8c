#include "otoshimono/replay.h"

#include "otoshimono/setup_file.h"

#include <stdlib.h>

enum { FLAG_UNRANKED = 1, FLAG_KEPT = 2, EVERY_FLAG = 3 };

/* An input is one number. From the lowest bit it has the button, whether it is a press, the side,
 * and then the wait since the last input. Format 2 has a second bit for the side, and after it one
 * that marks an arrival: any input but a button. An arrival has its kind in the button's place, and
 * is followed by the other side and the count. In format 1, side 1 pressing button 3 after 20 ms is
 * 20 << 5 | 1 << 4 | 1 << 3 | 3. */
enum { DOWN_SHIFT = 3, SIDE_SHIFT = 4, ARRIVAL_SHIFT = 6 };

static int wait_shift(SetupFormat format)
{
    return format == SETUP_FORMAT_1 ? 5 : 7;
}

static const char kind[] = "OTRP";

bool replay_add(Replay *replay, Input input)
{
    if (replay->input_count == REPLAY_MOST_INPUTS)
        return false;
    if (replay->input_count == replay->input_capacity) {
        const int capacity = min_int(2 * replay->input_capacity + 1024, REPLAY_MOST_INPUTS);
        Input *const grown = realloc(replay->inputs, (size_t)capacity * sizeof *grown);
        if (!grown)
            return false;
        replay->inputs = grown;
        replay->input_capacity = capacity;
    }
    replay->inputs[replay->input_count++] = input;
    return true;
}

void replay_free(Replay *replay)
{
    free(replay->inputs);
    *replay = (Replay){0};
}

bool replay_has_begun(const Replay *replay)
{
    const Side *const sides = replay->setup.sides;
    const bool has_person = setup_count_people(&replay->setup) > 0;
    for (int i = 0; i < replay->input_count; i++) {
        const int side = replay->inputs[i].side;
        if (replay->inputs[i].kind == INPUT_BUTTON && replay->result.sides[side].pieces > 0 &&
            !(has_person && sides[side].cpu_level))
            return true;
    }
    return false;
}

bool replay_is_worth_keeping(const Replay *replay)
{
    const Ending ending = replay->result.ending;
    return (ending != ENDING_NONE && ending != ENDING_QUIT) || replay_has_begun(replay);
}

Bytes replay_encode(const Replay *replay)
{
    const SetupFormat format = setup_format(&replay->setup);
    Writer writer = writer_open(kind, (int)format);
    write_number(&writer, (replay->unranked ? FLAG_UNRANKED : 0) | (replay->kept ? FLAG_KEPT : 0));
    write_number(&writer, replay->date);
    write_setup(&writer, &replay->setup);
    write_result(&writer, &replay->result, replay->setup.side_count);
    write_number(&writer, replay->input_count);
    Millis last = 0;
    for (int i = 0; i < replay->input_count; i++) {
        const Input input = replay->inputs[i];
        const int what = input.kind == INPUT_BUTTON ? input.down << DOWN_SHIFT | input.button
                                                    : 1 << ARRIVAL_SHIFT | input.kind;
        write_number(&writer, (int64_t)(input.at - last) << wait_shift(format) |
                                  input.side << SIDE_SHIFT | what);
        if (input.kind != INPUT_BUTTON) {
            write_number(&writer, input.other);
            write_number(&writer, input.count);
        }
        last = input.at;
    }
    return writer_close(&writer);
}

static Input read_arrival(Reader *reader, const Setup *setup, Input marked)
{
    Input input = {marked.at, marked.side, .kind = (InputKind)marked.button};
    const bool is_garbage = input.kind == INPUT_GARBAGE || input.kind == INPUT_HELD_GARBAGE;
    input.other = (uint8_t)read_int(reader, 0, setup->side_count - 1);
    const bool is_fault = input.kind == INPUT_FAULT;
    input.count = is_fault ? read_int(reader, BOT_IS_SOUND + 1, BOT_FAULTS - 1)
                           : read_int(reader, 0, is_garbage ? GARBAGE_LARGEST_BATCH : 0);
    const bool may_come = is_fault ? side_is_bot(&setup->sides[input.side]) : setup->is_online;
    if (!may_come || marked.down || input.kind == INPUT_BUTTON || input.kind >= INPUT_KINDS)
        reader_fail(reader, STORED_DAMAGED);
    return input;
}

static void read_inputs(Reader *reader, Replay *replay)
{
    const int shift = wait_shift((SetupFormat)reader->version);
    Millis at = 0;
    for (int left = read_int(reader, 0, REPLAY_MOST_INPUTS); left > 0; left--) {
        const int64_t longest = ((int64_t)(replay->result.time - at + 1) << shift) - 1;
        const int64_t packed = read_number(reader, 0, longest);
        const int bits = (int)(packed & ((1 << shift) - 1));
        at += (Millis)(packed >> shift);
        Input input = {at, (uint8_t)((bits >> SIDE_SHIFT) % MOST_SIDES),
                       (Button)(bits % BUTTON_COUNT), .down = bits >> DOWN_SHIFT & 1};
        if (bits >> ARRIVAL_SHIFT)
            input = read_arrival(reader, &replay->setup, input);
        if (input.side >= replay->setup.side_count)
            reader_fail(reader, STORED_DAMAGED);
        if (reader->status != STORED_OK)
            return;
        if (!replay_add(replay, input))
            reader_fail(reader, STORED_NO_MEMORY);
    }
}

StoredStatus replay_decode(Bytes bytes, Replay *replay)
{
    Reader reader = reader_open(bytes, kind, NEWEST_SETUP_FORMAT);
    const int flags = read_int(&reader, 0, EVERY_FLAG);
    Replay read = {.unranked = flags & FLAG_UNRANKED, .kept = flags & FLAG_KEPT};
    read.date = read_number(&reader, 0, LATEST_DATE);
    read.setup = read_setup(&reader, (SetupFormat)reader.version);
    read.result = read_result(&reader, read.setup.side_count);
    read_inputs(&reader, &read);
    if (reader_close(&reader) == STORED_OK)
        *replay = read;
    else
        replay_free(&read);
    return reader.status;
}

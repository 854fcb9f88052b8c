#include "cli.h"

#include <stdlib.h>

static void run(const Arguments *arguments)
{
    static const char *const causes[] = {
        [STORED_OTHER_KIND] = "not an Otoshimono replay",
        [STORED_DAMAGED] = "damaged or cut short",
        [STORED_LATER_VERSION] = "made by a later version of Otoshimono",
        [STORED_NO_MEMORY] = "out of memory",
    };
    const char *const name = input_name(arguments->operand);
    const Bytes bytes = input_read(arguments->operand, REPLAY_MOST_BYTES);
    Replay replay;
    const StoredStatus status = replay_decode(bytes, &replay);
    free(bytes.data);
    if (status != STORED_OK)
        fail_input("%s: %s", name, causes[status]);

    Match match;
    const bool faithful = replay_verify(&replay, &match);
    const Result stated = replay.result;
    replay_free(&replay);
    print_result(&match);
    if (!faithful)
        fail_input("%s: playing it again does not give its stored result (%d ms, %d pieces, "
                   "score %s)",
                   name, stated.time, stated.sides[0].pieces,
                   score_digits(&stated.sides[0].score).text);
}

const Command verify_command = {
    .name = "verify",
    .usage = "REPLAY",
    .summary = "Plays a replay again, and compares that with its stored result.",
    .operand = "a REPLAY",
    .run = run,
};

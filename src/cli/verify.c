#include "cli.h"

static void run(const Arguments *arguments)
{
    const char *const name = input_name(arguments->operand);
    Replay replay = input_read_replay(arguments->operand);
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

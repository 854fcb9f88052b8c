/* Whatever lines a bot hears in the middle of a game, each reply is one line. */
#include "fuzz.h"

#include "otoshimono/tbp.h"

#define ROW "[\"G\",\"G\",\"G\",\"G\",null,null,\"G\",\"G\",\"G\",\"G\"],"
#define AIR "[null,null,null,null,null,null,null,null,null,null]"
#define AIR_6 AIR "," AIR "," AIR "," AIR "," AIR "," AIR

static const char start[] =
    "{\"type\":\"start\",\"queue\":[\"O\",\"T\"],\"board\":[" ROW ROW ROW ROW AIR_6 "," AIR_6
    "," AIR_6 "," AIR_6 "," AIR_6 "," AIR_6 "]}";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static TbpBot *bot; /* kept, because it is large, and a start leaves nothing of the last game */
    bot = bot ? bot : tbp_bot_new();
    const char *reply = tbp_bot_hear(bot, text_of(start));
    assert(!reply);
    Text rest = {(const char *)data, size};
    for (Text line; text_take_line(&rest, &line);) {
        reply = tbp_bot_hear(bot, line);
        assert(!reply || (!strchr(reply, '\n') && reply[strlen(reply) - 1] == '}'));
    }
    tbp_bot_think(bot, 1);
    return 0;
}

#include "otoshimono/random.h"
#include "otoshimono/tbp.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

#define EMPTY_ROW "[null,null,null,null,null,null,null,null,null,null]"
#define WELL_ROW "['G','G','G','G','G','G','G','G','G',null]"
#define PLAY(type, orientation, x, y)                                \
    "{'type':'play','move':{'spin':'none','location':{'type':'" type \
    "','orientation':'" orientation "','x':" #x ",'y':" #y "}}}"
#define SUGGEST "{'type':'suggest'}"

static Bot *bot;
static char message[TBP_LONGEST_MESSAGE + 2];

static void free_bot(void)
{
    bot_free(bot);
    bot = NULL;
}

/* Single quotes stand for double ones. The reply is empty when there is none. */
static const char *tell(const char *text)
{
    if (!bot) {
        bot = bot_new();
        check_on_end(free_bot);
    }
    size_t length = 0;
    for (; text[length]; length++)
        message[length] = (char)(text[length] == '\'' ? '"' : text[length]);
    message[length] = '\0';
    const char *const reply = bot_hear(bot, (Text){message, length});
    return reply ? reply : "";
}

static bool is_error(const char *reply)
{
    return strstr(reply, "\"type\":\"error\"");
}

/* Four rows lack only their last cell. */
static const char *start(int rows, const char *members)
{
    char text[4096];
    int length = snprintf(text, sizeof text, "{'type':'start',%s,'board':[", members);
    for (int y = 0; y < rows; y++)
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%s",
                           y < 4 ? WELL_ROW : EMPTY_ROW, y + 1 < rows ? "," : "]}");
    return tell(text);
}

TEST(tbp_greets_ignores_what_is_new_and_quits)
{
    CHECK(strstr(bot_greeting, "\"type\":\"info\""));
    CHECK_TEXT(tell(" {'extra':{'type':'quit'}, 'type': 'rules'}\r"), "{\"type\":\"ready\"}");
    CHECK_TEXT(tell("{'type':'later'}"), "");
    CHECK_TEXT(tell(""), "");
    CHECK(!bot_has_quit(bot));
    CHECK_TEXT(tell("{'type':'quit'}"), "");
    CHECK(bot_has_quit(bot));
}

TEST(tbp_suggests_a_perfect_clear_by_holding)
{
    CHECK_TEXT(start(40, "'queue':['O','I'],'hold':null,'combo':0,'back_to_back':false"), "");
    const char *const reply = tell(SUGGEST);
    CHECK(strstr(reply,
                 "{\"type\":\"I\",\"orientation\":\"east\",\"x\":9,\"y\":2},\"spin\":\"none\""));
}

TEST(tbp_follows_plays_and_new_pieces)
{
    CHECK_TEXT(start(40, "'queue':['O'],'randomizer':{'type':'seven_bag','bag_state':['I']}"), "");
    CHECK(strstr(tell(SUGGEST), "\"type\":\"O\""));
    CHECK(is_error(tell(PLAY("I", "east", 9, 2))));
    CHECK(is_error(tell(PLAY("O", "north", 0, 0))));
    CHECK(is_error(tell(PLAY("O", "north", 9, 4))));
    CHECK_TEXT(tell(PLAY("O", "north", 0, 4)), "");
    CHECK(strstr(tell(SUGGEST), "\"moves\":[]"));
    CHECK_TEXT(tell("{'type':'new_piece','piece':'I'}"), "");
    CHECK(strstr(tell(SUGGEST), "\"type\":\"I\""));
    CHECK_TEXT(tell("{'type':'stop'}"), "");
    CHECK(is_error(tell(SUGGEST)));
    CHECK(bot_think(bot, 1));
}

TEST(tbp_answers_a_bad_message_with_an_error_and_plays_on)
{
    static const char *const bad[] = {"nonsense",
                                      "{",
                                      "[]",
                                      "{}",
                                      "{'type'}",
                                      "{'type':}",
                                      "{'type':7}",
                                      "{'type':'rules'} 1 ",
                                      "{'type':'start'}",
                                      "{'type':'start','board':[[]]}",
                                      "{'type':'play','move':[]}",
                                      "{'type':'new_piece','piece':'X'}",
                                      PLAY("I", "up", 9, 2),
                                      PLAY("I", "east", 9, 2.5),
                                      PLAY("I", "east", 99999999999999999999, 2)};
    CHECK_TEXT(start(40, "'queue':['I']"), "");
    for (int i = 0; i < COUNT_OF(bad); i++)
        if (!is_error(tell(bad[i])))
            FAIL("no error for %s", bad[i]);
    CHECK(is_error(start(39, "'queue':['O']")));
    CHECK(is_error(start(41, "'queue':['O']")));
    CHECK(is_error(start(40, "'queue':['O','OO']")));
    CHECK(is_error(start(40, "'queue':['O'],'combo':-1")));
    memset(message, ' ', TBP_LONGEST_MESSAGE + 1);
    CHECK(is_error(tell(message)));
    CHECK(strstr(tell(SUGGEST), "\"type\":\"I\""));
}

TEST(tbp_refuses_an_endless_queue)
{
    CHECK_TEXT(start(40, "'queue':[]"), "");
    int taken = 0;
    while (taken < 1000 && !is_error(tell("{'type':'new_piece','piece':'T'}")))
        taken++;
    CHECK_EQUAL(taken, 65);
}

TEST(tbp_survives_damaged_messages)
{
    Random random = random_start(1, STREAM_PIECES);
    for (int round = 0; round < 2000; round++) {
        if (round % 50 == 0)
            CHECK_TEXT(start(40, "'queue':['I','I','I']"), "");
        char text[] = PLAY("I", "east", 9, 2);
        text[random_below(&random, COUNT_OF(text) - 1)] = "{}[]:,'\\-9 "[random_below(&random, 12)];
        const char *const reply = tell(text);
        CHECK(!*reply || is_error(reply));
    }
}

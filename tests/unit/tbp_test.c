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

static TbpBot *bot;
static char message[TBP_LONGEST_MESSAGE + 2];

static void free_bot(void)
{
    tbp_bot_free(bot);
    bot = NULL;
}

/* Single quotes stand for double ones. The reply is empty when there is none. */
static const char *tell(const char *text)
{
    if (!bot) {
        bot = tbp_bot_new();
        check_on_end(free_bot);
    }
    size_t length = 0;
    for (; text[length]; length++)
        message[length] = (char)(text[length] == '\'' ? '"' : text[length]);
    message[length] = '\0';
    const char *const reply = tbp_bot_hear(bot, (Text){message, length});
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
    CHECK(!tbp_bot_has_quit(bot));
    CHECK_TEXT(tell("{'type':'quit'}"), "");
    CHECK(tbp_bot_has_quit(bot));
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
    CHECK(tbp_bot_think(bot, 1));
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

TEST(tbp_takes_any_spelling_of_a_message)
{
    static const char *const rules[] = {
        "{'\\u0074yp\\u0065':'r\\u0075les'}",
        "\t{ 'type'\t:\r'rules' }\r",
        "{'type':'quit','type':'rules'}",
        "{'Type':'quit','type':'rules','TYPE':'quit','type\\u0000':'quit','\\type':'quit'}",
        "{'':'','a':[{'type':'quit'},[[]],{},-1.5E+3,true],'b':'\\'}\\\\','type':'rules','c':{}}",
        "{'名前':'\\ud83d\\ude00\\/\\n','type':'rules'}",
    };
    for (int i = 0; i < COUNT_OF(rules); i++)
        if (strcmp(tell(rules[i]), "{\"type\":\"ready\"}") != 0)
            FAIL("not ready after %s", rules[i]);
    CHECK_TEXT(start(40, "'queue':['O'],'qu\\u0065ue':['\\u0049'],'combo':1e1"), "");
    CHECK(strstr(tell(SUGGEST), "\"type\":\"I\""));
}

/* An upright I fits at a height of 2 only in column 9, so a play that is taken was read as that. */
static bool is_taken_for_nine(const char *number)
{
    char text[256];
    snprintf(text, sizeof text,
             "{'move':{'location':{'y':2,'x':%s,'orientation':'east','type':'I'},'spin':'none'},"
             "'type':'play'}",
             number);
    CHECK_TEXT(start(40, "'queue':['I'],'combo':-0.0e-7"), "");
    return !is_error(tell(text));
}

TEST(tbp_takes_any_spelling_of_a_whole_number)
{
    static const char *const nines[] = {"9",
                                        "9.0",
                                        "9e0",
                                        "90E-1",
                                        "0.09e+2",
                                        "9.000000000000000000000000",
                                        "900000000000000000000000e-23"};
    static const char *const others[] = {
        "9.5", "9.0000000000000000001",  "-9",        "9e1", "9e-1", "9e", "9.",
        "'9'", "9e99999999999999999999", "4294967305"};
    for (int i = 0; i < COUNT_OF(nines); i++)
        if (!is_taken_for_nine(nines[i]))
            FAIL("%s was refused", nines[i]);
    for (int i = 0; i < COUNT_OF(others); i++)
        if (is_taken_for_nine(others[i]))
            FAIL("%s was taken", others[i]);
}

TEST(tbp_takes_a_message_as_full_of_values_as_its_size_allows)
{
    static char text[TBP_LONGEST_MESSAGE + 2];
    static const char ending[] = "0],'type':'rules'}\r";
    size_t length = (size_t)sprintf(text, "{'aa':[");
    while (length + strlen(ending) < TBP_LONGEST_MESSAGE)
        length += (size_t)sprintf(text + length, "0,");
    snprintf(text + length, sizeof text - length, "%s%s", length % 2 ? " " : "", ending);
    CHECK_EQUAL(strlen(text), TBP_LONGEST_MESSAGE + 1);
    CHECK_TEXT(tell(text), "{\"type\":\"ready\"}");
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

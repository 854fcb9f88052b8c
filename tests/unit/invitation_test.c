#include "otoshimono/message.h"
#include "support/check.h"

#include <string.h>

static const char *respelled(const char *text)
{
    static InvitationText spelled;
    Invitation invitation;
    CHECK_EQUAL(invitation_read(text_of(text), &invitation), INVITATION_OK);
    spelled = invitation_spell(&invitation);
    return spelled.text;
}

TEST(an_invitation_is_found_however_it_was_pasted)
{
    const char *const pastes[] = {
        "otoshimono://192.168.0.7:4000/AB12",
        "  otoshimono://192.168.0.7:4000/ab12\r\n",
        "OTOSHIMONO://192.168.0.7:4000/AB12/",
        "Come and play! <otoshimono://192.168.0.7:4000/AB12>. See you",
        "\"otoshimono://192.168.0.7:4000/AB12\"",
        "ここだよ「otoshimono://192.168.0.7:4000/AB12」",
        "192.168.0.7:4000/AB12",
        "_otoshimono://192.168.0.7:4000/AB12_",
        "Here: __otoshimono://192.168.0.7:4000/AB12__",
        "otoshimono://\u200B192.168.\u200B0.7:4000/\u2060AB\u00AD12",
        "\u200E192.168.0.7:4000/AB12\u200E",
    };
    for (int i = 0; i < COUNT_OF(pastes); i++)
        CHECK_TEXT(respelled(pastes[i]), pastes[0]);
    CHECK_TEXT(respelled("otoshimono://[fe80::1%3]:9/x"), "otoshimono://[fe80::1%3]:9/X");
    CHECK_TEXT(respelled("otoshimono://host:9/_x_"), "otoshimono://host:9/_X_");
    CHECK_TEXT(respelled("otoshimono://play.example/x"), "otoshimono://play.example:41224/X");
}

TEST(a_bad_invitation_says_which_part_is_wrong)
{
    const struct {
        const char *text;
        InvitationStatus status;
    } cases[] = {
        {"", INVITATION_NOT_FOUND},
        {"hello there", INVITATION_NOT_FOUND},
        {"https://play.example/page", INVITATION_NOT_FOUND},
        {"otoshimono://", INVITATION_BAD_HOST},
        {"otoshimono://[::1:5/A", INVITATION_BAD_HOST},
        {"otoshimono://[%]/A", INVITATION_BAD_HOST},
        {"otoshimono://host:0/A", INVITATION_BAD_PORT},
        {"otoshimono://host:65536/A", INVITATION_BAD_PORT},
        {"otoshimono://host:5", INVITATION_BAD_CODE},
        {"otoshimono://user@host:5/A", INVITATION_BAD_CODE},
        {"otoshimono://host:5/123456789012345678901234567890123", INVITATION_BAD_CODE},
    };
    Invitation invitation;
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_EQUAL(invitation_read(text_of(cases[i].text), &invitation), cases[i].status);
}

TEST(a_made_code_uses_five_bits_of_each_random_byte)
{
    char codes[32][CODE_CAPACITY];
    for (uint8_t value = 0; value < 32; value++) {
        code_make((uint8_t[CODE_RANDOM_BYTES]){[CODE_RANDOM_BYTES - 1] = value}, codes[value]);
        CHECK(5 * strlen(codes[value]) >= 40);
        for (int earlier = 0; earlier < value; earlier++)
            CHECK(strcmp(codes[earlier], codes[value]) != 0);
    }
}

TEST(a_strangers_name_is_only_short_plain_text)
{
    const char *const cases[][2] = {
        {"ゆき Snow", "ゆき Snow"},
        {"a\x1b[2J\r\nb", "a[2Jb"},
        {"a\xE2\x80\xAE"
         "b\xE2\x80\xAC",
         "ab"},
        {"a\xC2\x9B\xFF\xC0\x80\xED\xA0\x80z", "az"},
        {"12345678901234567", "1234567890123456"},
        {"123456789012345\xF0\x9F\x8E\x84", "123456789012345"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_CAPACITY];
        name_copy_plain(text_of(cases[i][0]), name);
        CHECK_TEXT(name, cases[i][1]);
    }
}

TEST(the_fullest_roster_fits_in_a_message)
{
    const Settings settings = settings_default();
    Message message = {SAY_ROSTER, .roster = {room_rules_of(&settings), .count = MOST_MEMBERS}};
    for (int i = 0; i < MOST_MEMBERS; i++)
        message.roster.members[i] = (Member){
            INT32_MAX - i,
            ROLE_WATCHER,
            .matches_won = INT32_MAX,
            LONGEST_DELAY_MS,
            profile_of(&settings, "ああああああああああああああああ", GAME_LINES, CAST_NOBODY),
            {0, 100, .speed_percent = 100}};
    Fifo bytes = {0};
    message_write(&bytes, &message);
    Message read;
    size_t size;
    const ReadStatus whole = message_read(&bytes, &read, &size);
    fifo_truncate(&bytes, fifo_size(&bytes) - 1);
    const ReadStatus cut_short = message_read(&bytes, &read, &size);
    fifo_free(&bytes);
    CHECK(whole == READ_WHOLE && cut_short == READ_NEEDS_MORE);
    CHECK_TEXT(read.roster.members[MOST_MEMBERS - 1].profile.name,
               "ああああああああああああああああ");
}

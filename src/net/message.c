/* One function both writes and reads each field, so the two cannot differ. */
#include "otoshimono/message.h"

#include "otoshimono/setup_file.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Raise it when a message, or what is done about one, changes. */
enum { PROTOCOL_VERSION = 2 };

/* A search is padded to be longer than its answer, so that it cannot multiply anyone's traffic. */
enum { SEARCH_PADDING_BYTES = 128 };

#define LATEST_ROOM_TIME (INT64_C(1) << 48)

static const char greeting[] = "otoshimono";

static uLong add_name(uLong sum, const char *name)
{
    return crc32_z(sum, (const Bytef *)name, strlen(name) + 1);
}

Version version_here(void)
{
    uLong sum = PROTOCOL_VERSION << 16 | RULES_VERSION;
    for (SettingId id = 0; id < PLAY_SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        sum = add_name(sum + (uint16_t)info->low + 3UL * (uint16_t)info->high, info->key);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        sum = add_name(sum, game_names[game]);
    for (int face = 0; face < CAST_COUNT; face++)
        sum = add_name(sum, cast_names[face]);
    return (Version){(uint32_t)sum, VERSION};
}

/* One of the two is NULL. */
typedef struct {
    Writer *writer;
    Reader *reader;
} Coder;

static int64_t code_number(Coder coder, int64_t number, int64_t low, int64_t high)
{
    if (coder.reader)
        return read_number(coder.reader, low, high);
    write_number(coder.writer, number);
    return number;
}

#define NUMBER(field, low, high) \
    ((field) = (__typeof__(field))code_number(coder, (int64_t)(field), low, high))
#define FLAG(field) NUMBER(field, false, true)
#define COUNTER(field) NUMBER(field, 0, INT32_MAX)
#define SETTING(field, id) NUMBER(field, setting_info(id)->low, setting_info(id)->high)

static void require(Coder coder, bool condition)
{
    if (coder.reader && !condition)
        reader_fail(coder.reader, STORED_DAMAGED);
}

static Text code_text(Coder coder, const char *text)
{
    if (coder.reader)
        return read_text(coder.reader);
    write_text(coder.writer, text);
    return text_of(text);
}

static void make_plain(char name[NAME_CAPACITY], Text text)
{
    char plain[NAME_CAPACITY] = "";
    name_copy_plain(text, plain);
    memcpy(name, plain, sizeof plain);
}

static void code_name(Coder coder, char name[NAME_CAPACITY])
{
    make_plain(name, code_text(coder, name));
}

static void code_room_code(Coder coder, char code[CODE_CAPACITY])
{
    const Text text = code_text(coder, code);
    require(coder, coder.writer || text.length == 0 || code_read(text, code));
}

static void code_secret(Coder coder, Secret *secret)
{
    for (int i = 0; i < SECRET_BYTES; i++)
        NUMBER(secret->bytes[i], 0, UINT8_MAX);
}

/* False for another version. The rest of its message is then skipped, since it may be anything. */
static bool code_version(Coder coder, Version *version)
{
    require(coder, text_is(code_text(coder, greeting), greeting));
    NUMBER(version->fingerprint, 0, UINT32_MAX);
    char name[NAME_CAPACITY];
    name_copy_plain(code_text(coder, version->name), name);
    require(coder, text_copy(text_of(name), version->name, sizeof version->name));
    if (coder.writer || version->fingerprint == version_here().fingerprint)
        return true;
    coder.reader->at = coder.reader->end;
    return false;
}

static void code_profile(Coder coder, Profile *profile)
{
    code_name(coder, profile->name);
    NUMBER(profile->game, 0, GAME_COUNT - 1);
    NUMBER(profile->face, 0, CAST_COUNT - 1);
    NUMBER(profile->cpu_level, 0, CPU_LEVELS);
    for (int i = 0; i < HANDLING_SETTING_COUNT; i++)
        SETTING(profile->handling[i], (SettingId)(FIRST_HANDLING_SETTING + i));
}

static void code_rules(Coder coder, RoomRules *rules)
{
    SETTING(rules->rounds_to_win, SETTING_ROUNDS);
    NUMBER(rules->fewest_players, 2, MOST_SIDES);
    NUMBER(rules->most_players, rules->fewest_players, MOST_SIDES);
    for (int id = 0; id < RULE_COUNT; id++)
        SETTING(rules->values[id], (SettingId)id);
}

static void code_terms(Coder coder, Terms *terms)
{
    NUMBER(terms->team, 0, MOST_SIDES - 1);
    SETTING(terms->garbage_percent, side_setting(0, SIDE_GARBAGE));
    SETTING(terms->speed_percent, side_setting(0, SIDE_SPEED));
    SETTING(terms->own_colours, side_setting(0, SIDE_COLOURS));
}

static void code_hello(Coder coder, Hello *hello)
{
    if (!code_version(coder, &hello->version))
        return;
    code_room_code(coder, hello->code);
    NUMBER(hello->wish, 0, WISH_TO_WATCH);
    code_profile(coder, &hello->profile);
    if (FLAG(hello->makes_room))
        code_rules(coder, &hello->rules);
    if (FLAG(hello->is_returning)) {
        code_secret(coder, &hello->secret);
        COUNTER(hello->dial_number);
        COUNTER(hello->match_number);
        COUNTER(hello->log_bytes);
    }
}

/* A move is one number. From the lowest bit it has the button or the side, whether it is a press,
 * whether it takes a parcel, and how long it was before the part's clock. */
static void code_move(Coder coder, StreamMove *move, Millis clock)
{
    enum { DOWN_BIT = 8, TAKING_BIT = 16, AGE_SHIFT = 5 };
    const Millis age = coder.writer ? clock - move->at : 0;
    int packed = age * (1 << AGE_SHIFT) + move->down * DOWN_BIT +
                 (move->is_taking ? TAKING_BIT + move->from : (int)move->button);
    COUNTER(packed);
    *move = (StreamMove){clock - (packed >> AGE_SHIFT), packed & TAKING_BIT, packed & DOWN_BIT,
                         (Button)(packed % BUTTON_COUNT), (uint8_t)(packed % MOST_SIDES)};
}

static void code_part(Coder coder, StreamPart *part)
{
    NUMBER(part->side, 0, MOST_SIDES - 1);
    COUNTER(part->round_id);
    COUNTER(part->number);
    NUMBER(part->clock, 0, LONGEST_GAME_MS);
    NUMBER(part->hash, 0, UINT32_MAX);
    NUMBER(part->move_count, 0, PART_MOST_MOVES);
    for (int i = 0; i < part->move_count; i++)
        code_move(coder, &part->moves[i], part->clock);
}

static void code_fixture(Coder coder, Fixture *fixture)
{
    Setup *const setup = &fixture->setup;
    SetupFormat format = setup_format(setup);
    NUMBER(fixture->number, 1, INT32_MAX);
    NUMBER(format, SETUP_FORMAT_2, NEWEST_SETUP_FORMAT);
    if (coder.writer)
        write_setup(coder.writer, setup);
    else
        *setup = read_setup(coder.reader, format);
    require(coder, setup->is_online && setup->mode == MODE_VERSUS && !setup_is_story(setup));
    for (int side = 0; side < setup->side_count; side++) {
        make_plain(setup->sides[side].name, text_of(setup->sides[side].name));
        COUNTER(fixture->member_ids[side]);
        COUNTER(fixture->driver_ids[side]);
    }
}

static void code_roster(Coder coder, Roster *roster)
{
    code_rules(coder, &roster->rules);
    COUNTER(roster->host_id);
    COUNTER(roster->revision);
    NUMBER(roster->count, 0, MOST_MEMBERS);
    for (Member *member = roster->members; member < roster->members + roster->count; member++) {
        COUNTER(member->id);
        NUMBER(member->role, 0, ROLE_KNOCKER);
        FLAG(member->is_seated_cpu);
        FLAG(member->is_ready);
        FLAG(member->is_away);
        COUNTER(member->matches_won);
        NUMBER(member->delay_ms, 0, LONGEST_DELAY_MS);
        code_profile(coder, &member->profile);
        code_terms(coder, &member->terms);
    }
    require(coder, roster_count(roster, ROLE_PLAYER) <= MOST_SIDES);
}

static void code_ping(Coder coder, Message *message)
{
    NUMBER(message->ping.room_time, 0, LATEST_ROOM_TIME);
    NUMBER(message->ping.count, 0, MOST_MEMBERS);
    for (int i = 0; i < message->ping.count; i++)
        NUMBER(message->ping.delays_ms[i], 0, LONGEST_DELAY_MS);
}

static void code_notice(Coder coder, RoomNotice *notice)
{
    code_name(coder, notice->host_name);
    NUMBER(notice->room_id, 0, UINT32_MAX);
    NUMBER(notice->port, 1, UINT16_MAX);
    if (!code_version(coder, &notice->version))
        return;
    NUMBER(notice->players, 0, MOST_SIDES);
    NUMBER(notice->watchers, 0, MOST_WATCHERS);
    FLAG(notice->is_playing);
}

static void code_search(Coder coder)
{
    require(coder, text_is(code_text(coder, greeting), greeting));
    for (int i = 0; i < SEARCH_PADDING_BYTES; i++)
        code_number(coder, 0, 0, 0);
}

static void code_end(Coder coder, Message *message)
{
    NUMBER(message->end.reason, REASON_NONE + 1, FIRST_CLIENT_REASON - 1);
    if (message->kind == SAY_GOODBYE)
        code_version(coder, &message->end.version);
    if (message->kind == SAY_FORFEIT)
        NUMBER(message->end.side, 0, MOST_SIDES - 1);
}

static void code_message(Coder coder, Message *message)
{
    NUMBER(message->kind, 0, SAY_KINDS - 1);
    COUNTER(message->id);
    switch (message->kind) {
    case SAY_HELLO:
        code_hello(coder, &message->hello);
        break;
    case SAY_GOODBYE:
    case SAY_FORFEIT:
    case SAY_STOP:
        code_end(coder, message);
        break;
    case SAY_PING:
    case SAY_PONG:
        code_ping(coder, message);
        break;
    case SAY_PROFILE:
    case SAY_CPU:
        code_profile(coder, &message->choice.profile);
        FLAG(message->choice.is_watching);
        break;
    case SAY_READY:
        FLAG(message->ready.is_ready);
        COUNTER(message->ready.revision);
        break;
    case SAY_RULES:
        code_rules(coder, &message->rules);
        break;
    case SAY_TERMS:
        code_terms(coder, &message->terms);
        break;
    case SAY_PHRASE:
        NUMBER(message->phrase, 0, PHRASE_COUNT - 1);
        break;
    case SAY_PART:
        code_part(coder, &message->part);
        break;
    case SAY_MATCH:
        code_fixture(coder, &message->fixture);
        break;
    case SAY_ROUND:
        COUNTER(message->round.id);
        NUMBER(message->round.starts_at, 0, LATEST_ROOM_TIME);
        break;
    case SAY_WELCOME:
        code_secret(coder, &message->welcome.secret);
        code_room_code(coder, message->welcome.code);
        FLAG(message->welcome.resumes_log);
        break;
    case SAY_ROSTER:
        code_roster(coder, &message->roster);
        break;
    case SAY_SEARCH:
        code_search(coder);
        break;
    case SAY_NOTICE:
        code_notice(coder, &message->notice);
        break;
    default: /* the rest have only their kind and id */
        break;
    }
}

enum { LENGTH_BYTES = 2 };

void message_write(Fifo *out, const Message *message)
{
    Message copy = *message;
    Writer writer = {0};
    code_message((Coder){.writer = &writer}, &copy);
    const Bytes fields = writer.bytes;
    out->failed |= writer.failed;
    fifo_add(out, (uint8_t[]){(uint8_t)fields.size, (uint8_t)(fields.size >> 8)}, LENGTH_BYTES);
    fifo_add(out, fields.data, fields.size);
    free(fields.data);
}

ReadStatus message_read(const Fifo *in, Message *message, size_t *size)
{
    if (fifo_size(in) < LENGTH_BYTES)
        return READ_NEEDS_MORE;
    const uint8_t *const bytes = fifo_at(in, 0);
    *size = LENGTH_BYTES + (size_t)(bytes[0] | bytes[1] << 8);
    if (*size > MESSAGE_MOST_BYTES)
        return READ_NONSENSE;
    if (*size > fifo_size(in))
        return READ_NEEDS_MORE;
    Reader reader = {bytes + LENGTH_BYTES, bytes + *size, .status = STORED_OK};
    memset(message, 0, sizeof *message);
    code_message((Coder){.reader = &reader}, message);
    return reader_close(&reader) == STORED_OK ? READ_WHOLE : READ_NONSENSE;
}

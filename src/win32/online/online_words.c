#include "win32/online/online_screens.h"

#include "win32/paint/words.h"

_Static_assert(IDS_WHY_HOST_GONE - IDS_WHY_OTHER_VERSION == REASON_HOST_GONE - REASON_OTHER_VERSION,
               "a message for each reason");
_Static_assert(IDS_PHRASE_BYE - IDS_PHRASE_HELLO + 1 == PHRASE_COUNT, "words for each phrase");

Wide words_member(const Roster *roster, const Member *member)
{
    int ids[MOST_SIDES];
    const Setup setup = roster_setup(roster, 0, ids);
    for (int side = 0; side < setup.side_count; side++)
        if (ids[side] == member->id)
            return words_player(&setup, side);
    return member->profile.name[0] ? wide_from_utf8(member->profile.name)
                                   : say(IDS_GUEST, member->id);
}

Wide words_remarks(const Client *client, const wchar_t *separator)
{
    enum { SHOWN_MS = 4000 };
    Wide text = {0};
    for (int i = REMARKS_KEPT - 1; i >= 0; i--) {
        const Remark *const remark = &client->remarks[i];
        const Member *const member = roster_find(&client->roster, remark->member_id);
        if (member && client->now - remark->at < SHOWN_MS)
            wide_append(&text, separator,
                        say(IDS_SAYS, words_member(&client->roster, member).text,
                            say(IDS_PHRASE_HELLO + remark->phrase).text)
                            .text);
    }
    return text;
}

static Wide words_reason(Reason reason, const wchar_t *subject)
{
    return say(IDS_WHY_OTHER_VERSION + (int)reason - REASON_OTHER_VERSION, subject, L"" VERSION);
}

/* What the sentences for a failure name: a version, a code or an address. */
static Wide subject_of_failure(const Stay *stay)
{
    const Client *const client = &stay->client;
    if (client->reason == REASON_OTHER_VERSION)
        return wide_from_utf8(client->room_version.name);
    if (client->reason == REASON_WRONG_CODE)
        return wide_from_utf8(client->hello.code);
    return wide_printf(L"%.60hs", endpoint_spell(&stay->endpoint).text);
}

Wide words_failure(const Stay *stay)
{
    enum { JUST_NOW_MS = 2000 };
    const Client *const client = &stay->client;
    if (client->reason == REASON_WRONG_CODE && client->hello.makes_room)
        return say(IDS_ADDRESS_NEEDS_CODE);
    Wide text = words_reason(client->reason, subject_of_failure(stay).text);
    if (stay->replay_kept_at && client->now - stay->replay_kept_at < JUST_NOW_MS)
        wide_append(&text, L"\n", say(IDS_REPLAY_WAS_KEPT).text);
    return text;
}

typedef enum { FORFEIT_GAVE_UP, FORFEIT_REMOVED, FORFEIT_LINE_LOST, FORFEIT_FAULT } ForfeitKind;

static ForfeitKind forfeit_kind(Reason reason)
{
    switch (reason) {
    case REASON_LEFT:
        return FORFEIT_GAVE_UP;
    case REASON_REMOVED:
        return FORFEIT_REMOVED;
    case REASON_SILENT:
    case REASON_STALLED:
    case REASON_NOT_READING:
        return FORFEIT_LINE_LOST;
    default:
        return FORFEIT_FAULT;
    }
}

Wide words_forfeit(Reason reason)
{
    return say(IDS_FORFEIT_LEFT + (int)forfeit_kind(reason));
}

Wide words_stop(Reason reason)
{
    Wide text = words_reason(reason, L"");
    text.text[wcscspn(text.text, L"\r\n")] = L'\0';
    return text;
}

Wide words_who_is_out(const Client *client)
{
    const OnlineMatch *const match = &client->match;
    const Setup *const setup = &match->shown.setup;
    Wide text = {0};
    for (int side = 0; side < setup->side_count; side++) {
        const Reason forfeit = match->forfeits[side];
        const bool has_left = !roster_find(&client->roster, match->fixture.member_ids[side]) &&
                              (!forfeit || forfeit == REASON_LEFT);
        if (has_left || forfeit)
            wide_append(&text, L"   ",
                        say(has_left ? IDS_HAS_LEFT : IDS_NEWS_GAVE_UP + (int)forfeit_kind(forfeit),
                            words_player(setup, side).text)
                            .text);
    }
    return text;
}

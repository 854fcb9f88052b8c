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

Wide words_failure(const Stay *stay)
{
    enum { JUST_NOW_MS = 2000 };
    const Client *const client = &stay->client;
    const Wide subject = wide_from_utf8(client->reason == REASON_OTHER_VERSION
                                            ? client->room_version.name
                                            : endpoint_spell(&stay->endpoint).text);
    Wide text = words_reason(client->reason, wide_printf(L"%.60ls", subject.text).text);
    if (stay->replay_kept_at && client->now - stay->replay_kept_at < JUST_NOW_MS)
        wide_append(&text, L"\n", say(IDS_REPLAY_WAS_KEPT).text);
    return text;
}

Wide words_forfeit(Reason reason)
{
    switch (reason) {
    case REASON_LEFT:
        return say(IDS_FORFEIT_LEFT);
    case REASON_REMOVED:
        return say(IDS_FORFEIT_REMOVED);
    case REASON_SILENT:
    case REASON_STALLED:
    case REASON_NOT_READING:
        return say(IDS_FORFEIT_LINE);
    default:
        return say(IDS_FORFEIT_FAULT);
    }
}

Wide words_last_match(const OnlineMatch *match)
{
    Wide text = {0};
    if (match->stop_reason)
        wide_append(&text, L"", words_reason(match->stop_reason, L"").text);
    text.text[wcscspn(text.text, L"\n")] = L'\0';
    for (int side = 0; side < match->shown.setup.side_count; side++)
        if (match->forfeits[side])
            wide_append(&text, L"   ",
                        say(IDS_SAYS, words_player(&match->shown.setup, side).text,
                            words_forfeit(match->forfeits[side]).text)
                            .text);
    return text;
}

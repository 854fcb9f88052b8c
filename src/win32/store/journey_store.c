#include "win32/store/journey_store.h"

#include "win32/store/stored_file.h"
#include "win32/system/notice.h"

static Wide journeys_path(void)
{
    return store_path(NULL, L"story.ots");
}

static StoredStatus decode(Bytes bytes, void *journeys)
{
    return journeys_decode(bytes, journeys ? journeys : &(Journeys){0});
}

bool journeys_read(Journeys *journeys)
{
    return store_read_shared(journeys_path(), JOURNEYS_MOST_BYTES, decode, journeys);
}

bool journeys_store(const JourneyChange *change)
{
    Journeys journeys = {0};
    if (change->kind == JOURNEY_UNCHANGED)
        return true;
    if (!store_read_to_rewrite(journeys_path().text, JOURNEYS_MOST_BYTES, decode, &journeys))
        return false;
    if (!journeys_apply(&journeys, change))
        notice_post(say(IDS_NO_ROOM_FOR_JOURNEY));
    return store_rewrite(journeys_path().text, journeys_encode(&journeys));
}

static void store_change(void *change)
{
    journeys_store(change);
}

void journeys_store_later(const JourneyChange *change)
{
    store_later(UNDER_LOCK, store_change, change, sizeof *change);
}

#include "otoshimono/journey.h"

enum { FORMAT_VERSION = 1, EVERY_STAR = (1 << STAGE_STARS) - 1 };

static const char kind[] = "OTST";

Bytes journeys_encode(const Journeys *journeys)
{
    Writer writer = writer_open(kind, FORMAT_VERSION);
    for (int place = 0; place < MOST_JOURNEYS; place++) {
        const Journey *const journey = &journeys->places[place];
        write_number(&writer, journey->id);
        if (!journey->id)
            continue;
        write_text(&writer, journey->name);
        write_number(&writer, journey->difficulty);
        write_number(&writer, journey->last_seed);
        write_number(&writer, STORY_STAGES);
        for (int stage = 0; stage < STORY_STAGES; stage++) {
            write_number(&writer, journey->stars[stage]);
            write_number(&writer, journey->losses[stage]);
        }
    }
    return writer_close(&writer);
}

static Journey read_journey(Reader *reader)
{
    Journey journey = {.id = (uint32_t)read_number(reader, 0, UINT32_MAX)};
    if (!journey.id)
        return journey;
    read_string(reader, journey.name, sizeof journey.name);
    journey.difficulty = (Difficulty)read_int(reader, 0, DIFFICULTY_COUNT - 1);
    journey.last_seed = (uint32_t)read_number(reader, 0, UINT32_MAX);
    const int stage_count = read_int(reader, 0, UINT8_MAX);
    if (stage_count > STORY_STAGES)
        reader_fail(reader, STORED_LATER_VERSION);
    for (int stage = 0; stage < min_int(stage_count, STORY_STAGES); stage++) {
        journey.stars[stage] = (StarSet)read_int(reader, 0, EVERY_STAR);
        journey.losses[stage] = (uint8_t)read_int(reader, 0, UINT8_MAX);
    }
    return journey;
}

StoredStatus journeys_decode(Bytes bytes, Journeys *journeys)
{
    Reader reader = reader_open(bytes, kind, FORMAT_VERSION);
    Journeys read = {0};
    for (int place = 0; place < MOST_JOURNEYS; place++) {
        const Journey journey = read_journey(&reader);
        if (journeys_find(&read, journey.id))
            reader_fail(&reader, STORED_DAMAGED);
        read.places[place] = journey;
    }
    if (reader_close(&reader) == STORED_OK)
        *journeys = read;
    return reader.status;
}

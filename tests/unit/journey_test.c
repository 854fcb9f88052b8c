#include "otoshimono/journey.h"
#include "otoshimono/replay.h"
#include "support/check.h"
#include "support/data_file.h"

static void begin(Journeys *journeys, uint32_t id)
{
    journeys_apply(journeys, &(JourneyChange){JOURNEY_DESCRIBED, {.journey = id}, .name = "Mio"});
}

/* It is lost when it gives no star. */
static void finish(Journeys *journeys, uint32_t id, int stage, StarSet stars, uint32_t seed)
{
    journeys_apply(journeys, &(JourneyChange){stars ? JOURNEY_STAGE_WON : JOURNEY_STAGE_LOST,
                                              {id, stage, DIFFICULTY_HARD, false},
                                              "Ren",
                                              stars,
                                              seed});
}

TEST(journey_keeps_the_stars_of_every_game_and_its_own_name)
{
    Journeys journeys = {0};
    const Journey *const journey = journeys.places;
    begin(&journeys, 7);
    finish(&journeys, 7, 0, 1 | 4, 1);
    finish(&journeys, 7, 0, 1 | 2, 2);
    finish(&journeys, 7, 0, 0, 3);
    finish(&journeys, 7, 1, 1, 4);
    CHECK(journey_presents(journey) == 2 && journey_stars(journey) == 4);
    CHECK_EQUAL(journey->difficulty, DIFFICULTY_GENTLE);
    CHECK_TEXT(journey->name, "Mio");
}

TEST(journey_offers_help_after_two_losses_and_counts_no_loss_twice)
{
    Journeys journeys = {0};
    const Journey *const journey = journeys.places;
    begin(&journeys, 7);
    finish(&journeys, 7, 1, 0, 11);
    finish(&journeys, 7, 1, 0, 11);
    CHECK(!journey_offers_help(journey, 1));
    finish(&journeys, 7, 1, 0, 12);
    CHECK(journey_offers_help(journey, 1) && !journey_offers_help(journey, 2));
    finish(&journeys, 7, 1, 1, 13);
    CHECK(!journey_offers_help(journey, 1));
}

TEST(journey_has_three_places_and_erasing_frees_only_its_own)
{
    Journeys journeys = {0};
    for (uint32_t id = 1; id <= 4; id++)
        finish(&journeys, id, (int)id, 1, id);
    CHECK(!journeys_find(&journeys, 4) && journeys_most_presents(&journeys) == 4);
    journeys_apply(&journeys, &(JourneyChange){JOURNEY_ERASED, .ticket.journey = 2});
    CHECK(!journeys_find(&journeys, 2) && journeys_find(&journeys, 1) &&
          journeys_find(&journeys, 3));
    begin(&journeys, 5);
    CHECK(journeys.places[1].id == 5 && journey_stars(&journeys.places[1]) == 0);
}

TEST(journey_that_has_gone_comes_back_with_a_stage_that_ends)
{
    Journeys journeys = {0};
    finish(&journeys, 9, 6, 1, 1);
    CHECK(journey_presents(journeys.places) == 7 &&
          journeys.places[0].difficulty == DIFFICULTY_HARD);
    CHECK_TEXT(journeys.places[0].name, "Ren");
}

TEST(journey_file_with_any_byte_changed_or_cut_off_is_refused_and_changes_nothing)
{
    const Bytes stored = data_file("stored/story.ots");
    Journeys journeys = {0};
    for (size_t at = 0; at < stored.size; at++) {
        CHECK(journeys_decode((Bytes){stored.data, at}, &journeys) != STORED_OK);
        stored.data[at] ^= 1;
        CHECK(journeys_decode(stored, &journeys) != STORED_OK);
        stored.data[at] ^= 1;
    }
    CHECK_EQUAL(journeys.places[0].id, 0);
}

TEST(stored_journeys_open_whole)
{
    Journeys journeys;
    const Journey *const places = journeys.places;
    CHECK_EQUAL(journeys_decode(data_file("stored/story.ots"), &journeys), STORED_OK);
    CHECK(places[0].id == 1798500000 && places[1].id == 0 && places[2].id == 4000000000);
    CHECK_TEXT(places[0].name, "はなこ");
    CHECK(places[0].difficulty == DIFFICULTY_GENTLE && places[2].difficulty == DIFFICULTY_HARD);
    CHECK(places[0].stars[0] == 7 && places[0].stars[1] == 5 && journey_presents(places) == 2);
    CHECK(places[0].losses[2] == 2 && places[0].last_seed == 99);
    CHECK(journey_presents(&places[2]) == STORY_STAGES && journey_stars(&places[2]) == 24);
}

TEST(stored_stages_say_whose_they_are_and_how_they_ended)
{
    static const struct {
        const char *name;
        int stage;
    } files[] = {
        {"stored/stage-duel.otr", 1}, {"stored/stage-dig.otr", 2}, {"stored/stage-puzzles.otr", 3}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        static Match match;
        Replay replay = {0};
        const bool is_good = replay_decode(data_file(files[i].name), &replay) == STORED_OK &&
                             replay_verify(&replay, &match);
        replay_free(&replay);
        CHECK(is_good);
        const JourneyChange change = journey_change_of(&match);
        CHECK(change.kind == JOURNEY_STAGE_WON && change.ticket.stage == files[i].stage);
        CHECK(change.ticket.difficulty == DIFFICULTY_NORMAL && !change.ticket.is_helped);
        CHECK_EQUAL(match.setup.sides[0].face, CAST_AKARI);
    }
}

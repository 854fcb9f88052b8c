/* The default keys of several people at one keyboard. */
#include "otoshimono/settings.h"
#include "support/check.h"

enum { KEY_UP = 328, KEY_SPACE = 57 };

/* How many of the seats of several people use the key for this binding. */
static int uses(const Settings *settings, int key, int binding)
{
    int count = 0;
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        for (BindingSlot slot = 0; slot < SLOT_PAD; slot++)
            count += settings->values[binding_setting(seat, binding, slot)] == key;
    return count;
}

TEST(no_key_of_someone_alone_is_a_hard_drop_for_one_of_several)
{
    const Settings settings = settings_default();
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        for (BindingSlot slot = 0; slot < SLOT_PAD; slot++) {
            const int key = settings.values[binding_setting(SEAT_ALONE, binding, slot)];
            CHECK(key == 0 || uses(&settings, key, BUTTON_HARD_DROP) == 0);
        }
    }
    CHECK_EQUAL(uses(&settings, KEY_UP, BUTTON_TURN_CLOCKWISE), 1);
}

TEST(no_default_key_of_several_people_has_two_uses)
{
    const Settings settings = settings_default();
    for (int key = 1; key < KEY_CODES; key++) {
        int count = 0;
        for (int binding = 0; binding < BINDING_COUNT; binding++)
            count += uses(&settings, key, binding);
        CHECK(count <= (key != KEY_SPACE));
    }
}

TEST(a_stored_key_keeps_its_use_and_a_default_makes_way_for_it)
{
    SettingsProblems problems;
    const Settings settings = settings_read(text_of("[keys-right]\nhard_drop = 328\n"), &problems);
    CHECK_EQUAL(uses(&settings, KEY_UP, BUTTON_HARD_DROP), 1);
    CHECK_EQUAL(uses(&settings, KEY_UP, BUTTON_TURN_CLOCKWISE), 0);
    CHECK(settings.values[binding_setting(SEAT_SECOND, BUTTON_TURN_CLOCKWISE, SLOT_FIRST_KEY)]);
}

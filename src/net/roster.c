#include "otoshimono/roster.h"

#include <string.h>

Profile profile_of(const Settings *settings, const char *name, GameId game, CastId face)
{
    Profile profile = {.game = game, .face = face};
    name_copy_plain(text_of(name), profile.name);
    memcpy(profile.handling, settings->values + FIRST_HANDLING_SETTING, sizeof profile.handling);
    return profile;
}

RoomRules room_rules_of(const Settings *settings)
{
    RoomRules rules = {settings->values[SETTING_ROUNDS], 2, .most_players = MOST_SIDES};
    memcpy(rules.values, settings->values, sizeof rules.values);
    return rules;
}

const Member *roster_find(const Roster *roster, int id)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->members[i].id == id)
            return &roster->members[i];
    return NULL;
}

int roster_count(const Roster *roster, Role role)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->members[i].role == role;
    return count;
}

int roster_count_face(const Roster *roster, CastId face)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->members[i].role == ROLE_PLAYER && roster->members[i].profile.face == face;
    return count;
}

bool roster_has_place(const Roster *roster, Role role)
{
    const int places[] = {[ROLE_PLAYER] = roster->rules.most_players,
                          [ROLE_WATCHER] = MOST_WATCHERS,
                          [ROLE_KNOCKER] = MOST_KNOCKERS};
    return roster_count(roster, role) < places[role];
}

/* Bit t for each team t that has a player. */
static unsigned teams_in(const Roster *roster)
{
    unsigned teams = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->members[i].role == ROLE_PLAYER)
            teams |= 1U << roster->members[i].terms.team;
    return teams;
}

int roster_free_team(const Roster *roster)
{
    return __builtin_ctz(~teams_in(roster));
}

StartState roster_start_state(const Roster *roster)
{
    if (roster_count(roster, ROLE_PLAYER) < roster->rules.fewest_players)
        return START_NEEDS_PLAYERS;
    if (__builtin_popcount(teams_in(roster)) < 2)
        return START_NEEDS_TEAMS;
    /* With only seated CPUs to play, the match starts when the host is ready. */
    bool someone_is_ready = false;
    for (const Member *member = roster->members; member < roster->members + roster->count;
         member++) {
        if (member->role == ROLE_PLAYER && !member->is_seated_cpu && !member->is_ready)
            return START_NEEDS_READY;
        someone_is_ready |= member->is_ready;
    }
    return someone_is_ready ? START_NOW : START_NEEDS_READY;
}

static Side side_of(const Roster *roster, const Member *member)
{
    const Profile *const profile = &member->profile;
    const Terms terms = member->terms;
    const SettingId colours = games[profile->game].colours;
    /* A setup numbers its teams with no gaps. */
    Side side = {.game = profile->game,
                 .team = __builtin_popcount(teams_in(roster) & ((1U << terms.team) - 1)),
                 .cpu_level = profile->cpu_level,
                 .face = profile->face,
                 .garbage_percent = terms.garbage_percent,
                 .speed_percent = terms.speed_percent,
                 .own_colours = colours == NO_SETTING ? 0 : terms.own_colours};
    memcpy(side.name, profile->name, sizeof side.name);
    memcpy(side.values, roster->rules.values, sizeof roster->rules.values);
    memcpy(side.values + FIRST_HANDLING_SETTING, profile->handling, sizeof profile->handling);
    if (side.own_colours)
        side.values[colours] = setting_clamped(colours, side.own_colours);
    return side;
}

Setup roster_setup(const Roster *roster, uint32_t seed, int ids[MOST_SIDES])
{
    Setup setup = {RULES_VERSION, MODE_VERSUS, seed, roster->rules.rounds_to_win,
                   .is_online = true};
    for (int team = 0; team < MOST_SIDES; team++) {
        for (int i = 0; i < roster->count && setup.side_count < MOST_SIDES; i++) {
            const Member *const member = &roster->members[i];
            if (member->role != ROLE_PLAYER || member->terms.team != team)
                continue;
            ids[setup.side_count] = member->id;
            setup.sides[setup.side_count++] = side_of(roster, member);
        }
    }
    return setup;
}

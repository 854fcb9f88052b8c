/* net: who is in a room, and what they are going to play. The room sends everyone a copy whenever
 * it changes. */
#pragma once

#include "otoshimono/setup.h"

enum {
    MOST_WATCHERS = 16,
    MOST_KNOCKERS = 4,
    MOST_MEMBERS = MOST_SIDES + MOST_WATCHERS + MOST_KNOCKERS,
    NOBODY = 0, /* as a member's id */
};

typedef enum { ROLE_PLAYER, ROLE_WATCHER, ROLE_KNOCKER } Role;

/* What members choose for themselves. For a seated CPU, the host does. */
typedef struct {
    char name[NAME_CAPACITY];
    GameId game;
    CastId face;
    int cpu_level; /* 0 for a person */
    int handling[HANDLING_SETTING_COUNT];
} Profile;

/* What the host chooses for each player. A Side has the same four. */
typedef struct {
    int team, garbage_percent, speed_percent, own_colours;
} Terms;

typedef struct {
    int id; /* never used twice in a room */
    Role role;
    bool is_seated_cpu; /* the host's PC plays it */
    bool is_ready;
    bool is_away; /* its line is lost, and it may yet come back */
    int matches_won;
    int delay_ms; /* to the room and back */
    Profile profile;
    Terms terms;
} Member;

typedef struct {
    int rounds_to_win;
    int fewest_players, most_players;
    int values[RULE_COUNT];
} RoomRules;

typedef struct {
    RoomRules rules;
    int host_id;
    int revision; /* goes up when the host changes the game, so nobody is ready for an old one */
    Member members[MOST_MEMBERS]; /* as they came */
    int count;
} Roster;

Profile profile_of(const Settings *settings, const char *name, GameId game, CastId face);
RoomRules room_rules_of(const Settings *settings);

/* Copies a name without its control and direction characters, and any bytes that are not UTF-8.
 * What is past NAME_MOST_CHARACTERS is left out. */
void name_copy_plain(Text text, char name[NAME_CAPACITY]);

const Member *roster_find(const Roster *roster, int id); /* NULL if there is none */
int roster_count(const Roster *roster, Role role);
int roster_count_face(const Roster *roster, CastId face); /* among the players */
bool roster_has_place(const Roster *roster, Role role);

/* The lowest that no player is in. */
int roster_free_team(const Roster *roster);

typedef enum { START_NOW, START_NEEDS_PLAYERS, START_NEEDS_TEAMS, START_NEEDS_READY } StartState;
StartState roster_start_state(const Roster *roster);

/* The match of the present players, with each team side by side. `ids` gets the member on each
 * side. */
Setup roster_setup(const Roster *roster, uint32_t seed, int ids[MOST_SIDES]);

#include "game_kind.h"

#include <string.h>

_Static_assert(FIGURE_COUNT <= 64, "a FigureSet has a bit for each");

const char *const past_outcome_names[PAST_OUTCOMES] = {
    [PAST_COMPLETED] = "completed", [PAST_WON] = "won", [PAST_LOST] = "lost", [PAST_QUIT] = "quit"};

const char *const figure_names[FIGURE_COUNT] = {
    [FIGURE_SCORE] = "score",
    [FIGURE_SECONDS] = "seconds",
    [FIGURE_PIECES_A_SECOND] = "pieces_a_second",
    [FIGURE_ATTACK_A_MINUTE] = "attack_a_minute",
    [FIGURE_KEYS_A_PIECE] = "keys_a_piece",
    [FIGURE_FAULTS] = "faults",
    [FIGURE_LONGEST_CHAIN] = "chain",
    [FIGURE_LONGEST_COMBO] = "combo",
    [FIGURE_ATTACK] = "attack",
    [FIGURE_SENT] = "sent",
    [FIGURE_PIECES] = "pieces",
    [FIGURE_LINES] = "lines",
    [FIGURE_SINGLES] = "singles",
    [FIGURE_DOUBLES] = "doubles",
    [FIGURE_TRIPLES] = "triples",
    [FIGURE_FOURS] = "fours",
    [FIGURE_T_SPINS] = "t_spins",
    [FIGURE_POPPED] = "popped",
    [FIGURE_WAVES] = "waves",
    [FIGURE_ALL_CLEARS] = "all_clears",
    [FIGURE_ALL_SPINS] = "all_spins",
    [FIGURE_LONGEST_BACK_TO_BACK] = "back_to_back",
    [FIGURE_LARGEST_SURGE] = "surge",
    [FIGURE_FEVERS] = "fevers",
    [FIGURE_WHOLE_SEEDS] = "whole_seeds",
    [FIGURE_KEYS] = "keys",
    [FIGURE_PLAYED_MS] = "played_ms",
    [FIGURE_ROUNDS_WON] = "rounds_won",
    [FIGURE_ROUNDS_LOST] = "rounds_lost",
};

int past_game_own_side(const Setup *setup, const char *name)
{
    int named = NO_OWN_SIDE, namesakes = 0;
    for (int side = 0; side < setup->side_count; side++) {
        if (!setup->sides[side].cpu_level && strcmp(setup->sides[side].name, name) == 0) {
            named = side;
            namesakes++;
        }
    }
    if (setup->is_online)
        return namesakes == 1 ? named : NO_OWN_SIDE;
    if (setup_count_people(setup) == 0)
        return NO_OWN_SIDE;
    return namesakes == 1 && name[0] ? named : setup_first_person(setup);
}

int own_side_or_first(const Setup *setup, const char *name)
{
    const int side = past_game_own_side(setup, name);
    return side == NO_OWN_SIDE ? setup_first_person(setup) : side;
}

static void store(PastGame *game, FigureId figure, int64_t value)
{
    game->stored |= (FigureSet)1 << figure;
    game->figures[figure] = value;
}

static void store_chain_stats(PastGame *game, const Stats *stats, const ChainRules *rules)
{
    store(game, FIGURE_LONGEST_CHAIN, stats->longest_chain);
    store(game, FIGURE_POPPED, stats->blocks_popped);
    store(game, FIGURE_WAVES, stats->waves);
    if (rules->fever.kind == FEVER_BY_GAUGE)
        store(game, FIGURE_FEVERS, stats->fevers);
    if (rules->fever.kind != FEVER_NONE)
        store(game, FIGURE_WHOLE_SEEDS, stats->seeds_whole);
}

static void store_lines_stats(PastGame *game, const Stats *stats, const LinesRules *rules)
{
    store(game, FIGURE_FAULTS, stats->finesse_faults);
    store(game, FIGURE_LONGEST_COMBO, stats->longest_combo);
    store(game, FIGURE_LINES, stats->lines);
    store(game, FIGURE_SINGLES, stats->clears[CLEAR_SINGLE]);
    store(game, FIGURE_DOUBLES, stats->clears[CLEAR_DOUBLE]);
    store(game, FIGURE_TRIPLES, stats->clears[CLEAR_TRIPLE]);
    store(game, FIGURE_FOURS, stats->clears[CLEAR_QUAD]);
    for (int kind = CLEAR_MINI_SPIN; kind < CLEAR_KINDS; kind++)
        store(game, FIGURE_T_SPINS, game->figures[FIGURE_T_SPINS] + stats->clears[kind]);
    if (rules->spins == SPINS_OF_ALL)
        store(game, FIGURE_ALL_SPINS, stats->clears[CLEAR_ALL_SPIN]);
    if (rules->attacks == ATTACKS_LEAGUE) {
        store(game, FIGURE_LONGEST_BACK_TO_BACK, stats->longest_back_to_back);
        store(game, FIGURE_LARGEST_SURGE, stats->largest_surge);
    }
}

static void store_stats(PastGame *game, const Play *play)
{
    const Stats *const stats = &play->stats;
    store(game, FIGURE_PIECES, stats->pieces);
    store(game, FIGURE_KEYS, stats->keys);
    store(game, FIGURE_ATTACK, stats->attack_hundredths);
    store(game, FIGURE_ALL_CLEARS, stats->all_clears);
    if (play_family(play) == FAMILY_CHAINS)
        store_chain_stats(game, stats, &play->engine.chains.rules);
    else
        store_lines_stats(game, stats, &play->engine.lines.rules);
}

static bool has_won(const Match *match, int side)
{
    return match->ending == ENDING_GOAL && match->setup.sides[side].team == match->winning_team;
}

static void store_match(PastGame *game, const Match *match, int own)
{
    const Side *const sides = match->setup.sides;
    int team_wins[MOST_SIDES] = {0};
    for (int side = 0; side < match->setup.side_count; side++) {
        if (sides[side].team == sides[own].team)
            continue;
        PastOpponent *const opponent = &game->opponents[game->opponent_count++];
        /* An outside bot has no level, and is known by its name, as a person is. */
        const int level = side_is_bot(&sides[side]) ? 0 : sides[side].cpu_level;
        *opponent = (PastOpponent){.cpu_level = level, .has_won = has_won(match, side)};
        text_copy(text_of(opponent->cpu_level ? cast_names[sides[side].face] : sides[side].name),
                  opponent->name, sizeof opponent->name);
        text_copy(text_of(game_names[sides[side].game]), opponent->game, sizeof opponent->game);
        team_wins[sides[side].team] = match->wins[side];
    }
    for (int team = 0; team < MOST_SIDES; team++)
        store(game, FIGURE_ROUNDS_LOST, game->figures[FIGURE_ROUNDS_LOST] + team_wins[team]);
    store(game, FIGURE_ROUNDS_WON, match->wins[own]);
    store(game, FIGURE_SENT, match->router.sent[own]);
    store(game, FIGURE_PLAYED_MS, match_time_played(match, own));
}

static PastOutcome outcome_of(const Match *match, int side)
{
    if (match->setup.side_count > 1 && match->ending == ENDING_GOAL)
        return has_won(match, side) ? PAST_WON : PAST_LOST;
    if (match->setup.side_count > 1 || match->ending == ENDING_QUIT)
        return PAST_QUIT;
    return ending_is_loss(match->ending) ? PAST_LOST : PAST_COMPLETED;
}

bool past_game_of(PastGame *game, const Replay *replay, int side, const char *name)
{
    Match match;
    if (replay->result.ending == ENDING_NONE || !replay_verify(replay, &match))
        return false;
    const char *const side_name = replay->setup.sides[side].name;
    *game = (PastGame){.date = replay->date,
                       .seed = replay->setup.seed,
                       .kind = game_kind_of(replay, side),
                       .outcome = outcome_of(&match, side),
                       .time = replay->result.time,
                       .score = replay->result.sides[side].score};
    text_copy(text_of(side_name[0] ? side_name : name), game->name, sizeof game->name);
    store_stats(game, &match.plays[side]);
    if (match.setup.side_count > 1)
        store_match(game, &match, side);
    if (game->outcome == PAST_QUIT && sides_have(match.forfeited, side))
        past_game_forfeit(game);
    return true;
}

void past_game_forfeit(PastGame *game)
{
    game->outcome = PAST_LOST;
    for (int i = 0; i < game->opponent_count; i++)
        game->opponents[i].has_won = true;
}

bool past_games_are_one(const PastGame *a, const PastGame *b)
{
    return a->date == b->date && a->seed == b->seed && a->time == b->time &&
           strcmp(a->kind.mode, b->kind.mode) == 0;
}

static bool rate(const PastGame *game, FigureId figure, double per, double *value)
{
    *value = per > 0 ? (double)game->figures[figure] / per : 0;
    return per > 0 && figures_have(game->stored, figure);
}

bool past_game_figure(const PastGame *game, FigureId figure, double *value)
{
    const bool is_alone = game->opponent_count == 0;
    const double played_ms = figures_have(game->stored, FIGURE_PLAYED_MS)
                                 ? (double)game->figures[FIGURE_PLAYED_MS]
                                 : game->time;
    switch (figure) {
    case FIGURE_WIN_SHARE:
        *value = game->outcome == PAST_WON ? 100 : 0;
        return !is_alone && game->outcome != PAST_QUIT;
    case FIGURE_COMPLETED_SHARE:
        *value = game->outcome == PAST_COMPLETED ? 100 : 0;
        return is_alone;
    case FIGURE_SCORE:
        *value = score_approximate(&game->score);
        return is_alone; /* a match keeps only its last round's */
    case FIGURE_SECONDS:
        *value = game->time / 1000.0;
        return true;
    case FIGURE_PIECES_A_SECOND:
        return rate(game, FIGURE_PIECES, played_ms / 1000, value);
    case FIGURE_ATTACK_A_MINUTE:
        return rate(game, FIGURE_ATTACK, 100 * played_ms / 60000, value);
    case FIGURE_KEYS_A_PIECE:
        return rate(game, FIGURE_KEYS, (double)game->figures[FIGURE_PIECES], value);
    default:
        return rate(game, figure, figure == FIGURE_ATTACK ? 100 : 1, value);
    }
}

int64_t past_game_local_date(const PastGame *game)
{
    return game->date + 60 * game->utc_offset_minutes;
}

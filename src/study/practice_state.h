/* The inside of a Practice, which practice*.c share. */
#pragma once

#include "fumen.h"
#include "otoshimono/drill.h"
#include "otoshimono/plan.h"

/* How far dealing has got through one queue. All but `dealt` are indices into Practice.steps. */
typedef struct {
    int played; /* the piece in hand, unless a hold has changed the order */
    int fed;    /* the first that has not reached the previews */
    int end;
    int dealt; /* how many random pieces have been dealt since the queue ran out */
} QueueCursor;

/* What caused a snapshot. */
typedef enum {
    ORIGIN_SOURCE, /* opening something, turning to a page, or a move that a link records */
    ORIGIN_PLAY,   /* a placement, or a run of the field */
    ORIGIN_EDIT,   /* paint, a typed queue, a goal or the mirror */
    ORIGIN_DEAL,   /* a restart with new pieces */
    ORIGIN_REPLAY, /* a move of the game that was taken over */
} SnapshotOrigin;

/* A message that reached the side in a replay. The player may think for as long as they like, so it
 * is tied to their pieces and not to the clock: garbage that came after the tenth piece locked
 * comes after the tenth again. */
typedef struct {
    SideMessage message;
    int pieces;        /* that had locked */
    Millis after_lock; /* NEVER if the next piece was already in hand */
    Millis round_time;
} Arrival;

/* Attack and garbage, with no opponent there. */
typedef struct {
    Attacker attacker;
    /* Only Arrivals move this on. Otherwise margin time would make attacks stronger for a player
     * who thinks slowly. */
    Millis round_time;
    /* The attack so far. Dividing by the game's usual price of a block gives blocks or lines. */
    int64_t attack_points;
    int cancelled;
    int next_arrival;
    int pieces_since_garbage;
} Sparring;

/* All that undo restores. It is a value. */
typedef struct {
    Play play;
    uint32_t serial; /* tells it from every other snapshot that the practice has had */
    QueueCursor cursor;
    enum { QUEUE_AS_OPENED, QUEUE_TYPED, QUEUE_FROM_PATTERN } queue_source;
    PatternText pattern;
    bool mirrored;         /* since it was opened, so the target is mirrored too */
    bool pattern_mirrored; /* since the pattern was typed */
    Tile garbage_row[BOARD_WIDTH];
    Sparring sparring;
    uint64_t target_rows_cleared; /* bit y for each row of the target as it was set */
    TargetVerdict target_verdict;
    SeedOutcome seed_outcome;
    PuzzleGoal goal;
    GoalProgress progress;
    PuzzleVerdict verdict;
    SnapshotOrigin origin;
    int page;
    bool edited;           /* there was an edit at this snapshot or an earlier one */
    bool piece_has_locked; /* the engine's piece has locked, and no other has been dealt */
    bool placed;           /* a placement led here */
    Step move;             /* that placement, in a chain game; the Lines engine keeps its own */
} Snapshot;

typedef enum { PENDING_NONE, PENDING_PLACEMENT, PENDING_FIELD_RUN } PendingChange;

/* The state before a key that may turn out to be the start of a shortcut. */
typedef struct {
    bool is_set;
    Snapshot now;
    int current, history_count;
    Snapshot next; /* the first step of redo, which a hard drop would write over */
} Checkpoint;

struct Practice {
    Settings settings;
    uint32_t seed;
    Listener listener;
    bool muted, gravity, stepping;

    Snapshot now;
    PendingChange pending; /* what is playing out, and becomes a step of the history when it ends */
    Chain chain;

    /* The snapshots of one page are adjacent. The history is empty only when a game was taken over
     * in the middle of a chain, until that chain ends. */
    Snapshot *history;
    int history_count, history_capacity;
    int current; /* the index of the snapshot that `now` continues from */
    uint32_t last_serial;
    bool in_stroke;
    Checkpoint checkpoint;

    /* Every queue since the position was opened. Old ones are kept, because snapshots refer to
     * them. */
    Step *steps;
    int step_count;

    Random deals;

    int course_number;
    Link link; /* what was opened */
    int page_count;
    bool pages_were_edited;
    bool is_playing_plan; /* the move being placed is a plan's */
    bool is_replaying;    /* the move being placed is the link's */

    Arrival *arrivals;
    int arrival_count;
    Millis locked_at;
    GarbageOrder garbage_order;

    bool has_target, attempt_is_counted;
    Target target;
    DrillTally target_tally;

    DrillTally seed_tally;
    /* Tells which seed was counted last: Fever's generator is in another state after each. */
    Random counted_seed;

    bool trains_finesse;
    DrillTally finesse_tally;
    WastedKeys wasted;
};

/* The piece in hand and then the previews. Those that the queue could not fill have no blocks. */
typedef struct {
    Step steps[1 + MOST_PREVIEWS];
    int previews; /* how many previews the engine has room for */
    int shown;    /* how many of those the rules show */
    bool hold_used;
} UpcomingPieces;

/* What practice needs to know of one family of games. */
typedef struct {
    GameId (*game_for)(const Position *position, GameId open);

    /* Adapts the engine in `now` for practice: removes its goal and its speed-up, and makes it take
     * its pieces from the practice's queue. */
    void (*adopt)(Practice *practice);
    bool (*has_own_goal)(const Engine *engine);
    void (*take_rules)(Engine *engine, const Engine *from);
    void (*set_gravity)(Engine *engine, Millis now, bool on);
    void (*hear)(Practice *practice, const Event *event); /* may be NULL */

    UpcomingPieces (*upcoming_of)(const Engine *engine);
    void (*set_previews)(Engine *engine, const Step *steps);
    Step (*draw)(Engine *engine); /* at random */
    void (*reseed)(Engine *engine, uint32_t seed);
    void (*mirror)(Engine *engine);

    /* Discards the piece in hand for the first preview, and revives a game that has ended. */
    void (*deal)(Engine *engine, Millis now);

    void (*arrange)(Engine *engine, const Position *position); /* sets the cells and the hold */
    /* Reads the cells and the hold, and lists the queue. */
    void (*describe)(const Practice *practice, const Snapshot *snapshot, Position *position);

    /* Adapts a copy of the game so that the CPU can search it, with at most so many previews. */
    void (*make_ordinary)(Play *play, int previews);

    /* Puts the piece over the move's place, holding if need be, ready for a hard drop. */
    bool (*steer)(Engine *engine, Millis now, const Move *move);
    /* Whether the placement that made this snapshot filled the same cells as the move. */
    bool (*led_to)(const Move *move, const Snapshot *snapshot);
    int (*lay_out)(const Position *position, const Move *moves, int count, PlanCell *cells);
    WrittenLink (*copy_plan)(Position *position, const Plan *plan); /* it may change `position` */

    /* Writes the moves so far as a link. It may change `last`. */
    WrittenLink (*copy_game)(const Practice *practice, Position *last);
} PracticeFamily;

extern const PracticeFamily chain_practice, lines_practice;

static inline void drill_tally_add(DrillTally *tally, bool good)
{
    tally->tries++;
    tally->good += good;
    tally->in_a_row = good ? tally->in_a_row + 1 : 0;
}

/* families.c */
const PracticeFamily *practice_family(Family family);
const PracticeFamily *snapshot_family(const Snapshot *snapshot);

/* practice.c */
/* Advances even when stepping has halted the chain. */
void practice_advance_to(Practice *practice, Millis until);
void practice_finish(Practice *practice); /* plays the pending change out, without events */
void practice_judge(Practice *practice);  /* brings the puzzle's verdict up to date */
void practice_begin_change(Practice *practice, PendingChange pending);
void practice_hard_drop(Practice *practice); /* releases every other button first */
void snapshot_release_buttons(Snapshot *snapshot);

/* practice_open.c */
/* Forgets what was opened, and its history: the link, the puzzle, the target or the replay. */
void practice_forget_source(Practice *practice);
GameId practice_game_for(const Practice *practice, const Position *position);

/* Adds the position to the history, as this page. False when memory runs out. */
bool practice_begin_at(Practice *practice, GameId game, const Position *position, int page);

/* Makes the engine in `now` follow the rules of practice, and the player's handling. */
void practice_adopt(Practice *practice);
/* Makes `now` continue from a game in progress. */
void practice_adopt_play(Practice *practice, const Play *play);

/* practice_history.c */
void history_add(Practice *practice);
void history_replace(Practice *practice); /* puts `now` in the place of the current snapshot */
/* Copies a snapshot into `now`, but keeps the present rules and handling. */
void history_recall(Practice *practice, int index);
void history_restore(Practice *practice, int index); /* the same, and makes it the current one */

/* Returns the index of the first snapshot of the same page. */
int history_page_start(const Practice *practice, int index);

/* Returns `now`, or while a change is playing out, the snapshot from before that change. */
const Snapshot *practice_still_snapshot(const Practice *practice);

/* practice_restart.c */
/* The index of the snapshot that a restart from this one goes back to. */
int history_start_of_play(const Practice *practice, int index);
void practice_deal_anew(Practice *practice); /* as a new step of the history */

/* practice_queue.c */
void queue_feed(Practice *practice);                    /* fills the engine's empty previews */
int play_previews(const Play *play);                    /* that have blocks */
int practice_pieces_in_sight(const Practice *practice); /* after the one in hand */

/* Appends the position's queue to `steps`, and says where it starts. False when memory runs out. */
bool queue_keep(Practice *practice, const Position *position, int *first);
/* Starts dealing from these of `steps`, or at random if `count` is 0. */
void queue_begin(Practice *practice, int first, int count);
/* Reseeds the dealer, and begins again with what is left of a given queue, or with a new draw from
 * the pattern. False when memory runs out. */
bool queue_deal_anew(Practice *practice);
bool queue_mirror(Practice *practice);     /* the rest of a given queue; false without memory */
void queue_pass_piece(Practice *practice); /* after a placement */
void queue_append_steps(const Practice *practice, int first, int end, Position *position);
/* Makes the position's queue the piece in hand and the engine's previews. */
void queue_list_upcoming(const Snapshot *snapshot, Position *position);
/* Puts the piece in hand back at the top, or deals the next one if it has locked. */
void snapshot_enter_again(Snapshot *snapshot);

/* practice_position.c */
void snapshot_position(const Practice *practice, const Snapshot *snapshot, Position *position);

/* practice_copy.c */
/* As snapshot_position, but a goal of 10 lines with 4 cleared becomes a goal of 6. */
void snapshot_position_to_copy(const Practice *practice, const Snapshot *snapshot,
                               Position *position);

/* practice_edit.c */
/* An edit changes `now` between these two calls. edit_commit adds it to the history. */
void edit_begin(Practice *practice);
void edit_commit(Practice *practice, SnapshotOrigin origin);

/* practice_chain_tools.c */
/* Plays the pair in hand as a placed Step did, if it can. */
bool practice_place(Practice *practice, const Step *move);
/* Drops any steps of garbage that come next in the queue. */
void practice_drop_due_garbage(Practice *practice);

/* practice_fever.c. Any chain game may call these. They have no visible effect except in Fever. */
void fever_hear(Practice *practice, const Event *event);
void fever_follow_gravity(ChainGame *game, Millis now);
void fever_choose_drop_set(ChainGame *game);
void fever_mirror(ChainGame *game);
/* Whether the whole field was replaced: by a new seed chain, or as fever time began or ended. For
 * any game. */
bool fever_changed_field(const Play *before, const Play *after);

/* practice_lines.c. Moves the piece in hand to where a fumen's page shows it, holding first if the
 * page shows the other piece. */
void practice_show_piece(Practice *practice, Piece piece);
/* Adds a page to the fumen for each placement on this page, up to that snapshot. */
void practice_write_moves(const Practice *practice, int last, const char *note, FumenWriter *fumen);

/* practice_link.c */
void practice_forget_page(Practice *practice); /* drops its snapshots; another must be entered */
void practice_enter_page(Practice *practice, int page); /* with the work that was done there */

/* practice_fumen.c */
/* The pieces that the pages from this one on place, for as long as each page follows from the last.
 * Returns how many there are, which is 0 once this page has been worked on. */
int practice_page_moves(const Practice *practice, Piece pieces[TARGET_MOST_PIECES]);
WrittenLink practice_copy_pages(const Practice *practice, bool with_moves);

/* practice_sparring.c */
Sparring sparring_begin(const Play *play);
/* Works out the attack that an event makes. Any events that the attack causes in turn, such as a
 * lamp of Fever being lit, are added to `answers`. */
void sparring_hear(Practice *practice, const Event *event, Events *answers);
void sparring_deliver_until(Practice *practice, Millis until); /* while a chain runs */
void sparring_deliver_rest(Practice *practice); /* all that is due before the next piece locks */
void sparring_end_placement(Practice *practice);

/* practice_target.c */
void practice_judge_target(Practice *practice);
void practice_end_attempt(Practice *practice); /* one that was under way counts as a miss */
void practice_deal_for_target(Practice *practice);
void practice_note_cleared_rows(Practice *practice, uint64_t rows);

/* practice_finesse.c. True when it has taken the placement back. */
bool finesse_takes_back(Practice *practice);

/* The inside of a Practice, which practice*.c share. */
#pragma once

#include "otoshimono/practice.h"

/* The stretch of Practice.steps that is being dealt. */
typedef struct {
    int played; /* the piece in hand, unless a hold has changed the order */
    int fed;    /* the first that has not reached the previews */
    int end;
    int dealt; /* random pieces that have followed it */
} Script;

/* What brought a moment about. */
typedef enum {
    ORIGIN_SOURCE, /* opening something, turning to a page, or a move that a link records */
    ORIGIN_PLAY,   /* a placement, or a run of the field */
    ORIGIN_EDIT,   /* paint, or a typed queue */
} Origin;

/* All that undo restores. It is a value. */
typedef struct {
    Play play;
    Script script;
    Tally tally;
    Verdict verdict;
    Origin origin;
    int page;
    bool edited;        /* at this moment or any before it */
    bool hand_is_spent; /* the engine's piece has locked, and no other has been dealt */
    bool placed;        /* a placement led here */
    Step move;          /* that placement, for a family whose engine forgets it */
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

    /* The moments of one page stand together. It is empty only while the chain that was taken over
     * runs. */
    Snapshot *history;
    int history_count, history_capacity;
    int current; /* the moment that `now` grew from */
    bool in_stroke;
    Checkpoint checkpoint;

    Step *steps; /* every queue since the opening, for any moment of the history to refer to */
    int step_count;

    PuzzleGoal goal;
    int course_number;
    Link link; /* what was opened */
    int page_count;
    bool is_replaying; /* the move being placed is the link's */
};

/* The piece in hand and then the previews. Those that the queue could not fill have no blocks. */
typedef struct {
    Step steps[1 + MOST_PREVIEWS];
    int previews; /* that the engine has room for */
    bool hold_used;
} Hand;

/* What practice needs to know of one family of games. */
typedef struct {
    GameId (*game_for)(const Position *position, GameId open);

    /* Takes charge of `now`: removes what would end the game or hurry it, and stops its dealing. */
    void (*adopt)(Practice *practice);
    bool (*has_own_goal)(const Engine *engine);
    void (*take_rules)(Engine *engine, const Engine *from);
    void (*set_gravity)(Engine *engine, Millis now, bool on);
    void (*hear)(Practice *practice, const Event *event); /* may be NULL */

    Hand (*hand_of)(const Engine *engine);
    void (*set_previews)(Engine *engine, const Step *steps);
    Step (*draw)(Engine *engine); /* at random */

    /* Discards the piece in hand for the first preview, and revives a game that has ended. */
    void (*deal)(Engine *engine, Millis now);

    /* The first sets the cells and the hold. The second reads them, and lists the queue. */
    void (*arrange)(Engine *engine, const Position *position);
    void (*describe)(const Practice *practice, const Snapshot *moment, Position *position);

    void (*make_ordinary)(const Practice *practice, Play *play);    /* for the CPU */
    Written (*copy_game)(const Practice *practice, Position *last); /* which it may change */
} PracticeFamily;

extern const PracticeFamily chain_practice, lines_practice;

/* families.c */
const PracticeFamily *practice_family(Family family);
const PracticeFamily *snapshot_family(const Snapshot *moment);

/* practice.c */
void practice_advance_to(Practice *practice, Millis until); /* even past a halt */
void practice_finish(Practice *practice); /* plays the pending change out, without events */
void practice_judge(Practice *practice);
void practice_begin_change(Practice *practice, PendingChange pending);
void snapshot_release_buttons(Snapshot *moment);

/* practice_open.c */
void practice_forget_source(Practice *practice);

/* Adds the position to the history, as this page. False when memory runs out. */
bool practice_begin_at(Practice *practice, GameId game, const Position *position, int page);

/* practice_history.c */
void history_add(Practice *practice);
void history_recall(Practice *practice, int index); /* into `now`, whose rules stay */
void history_restore(Practice *practice, int index);

/* The first of the moments that stand together with this one, on its page. */
int history_page_start(const Practice *practice, int index);

/* `now`, or while something plays out, the moment before it. */
const Snapshot *practice_still_moment(const Practice *practice);

/* practice_queue.c */
void queue_feed(Practice *practice);

/* Keeps a queue for good, and says where it starts in `steps`. False when memory runs out. */
bool queue_keep(Practice *practice, const Position *position, int *first);
void queue_begin(Practice *practice, int first, int count);
void queue_pass_piece(Practice *practice);
void queue_list_script(const Practice *practice, int first, int end, Position *position);
void queue_list_hand(const Snapshot *moment, Position *position);
void snapshot_enter_again(Snapshot *moment);

/* practice_position.c */
void snapshot_position(const Practice *practice, const Snapshot *moment, Position *position);

/* practice_edit.c */
void edit_begin(Practice *practice);
void edit_commit(Practice *practice, Origin origin);

/* practice_chain_tools.c. The first plays the pair in hand as a placed Step did, if it can. */
bool practice_place(Practice *practice, const Step *move);
void practice_drop_due_garbage(Practice *practice);

/* practice_lines.c. A fumen shows its piece where it will lock, so the player finds it there. */
void practice_pose(Practice *practice, Piece piece);

/* A depth-first search of one queue at one height, which can be left and taken up again. What it
 * learns serves the later queues of the same question too. */
#pragma once

#include "pc_queue.h"
#include "pc_tiling.h"

typedef struct {
    Tile kind;
    uint8_t state, place;
} PcMove;

/* A field, and how far the search of its moves has come. */
typedef struct {
    CellSet empty;
    int lines;
    unsigned first_rows; /* bit y for each row of the starting field that is still there */
    PackedQueue queue;
    PieceCounts pieces; /* of that queue */
    uint64_t layout;    /* a hash of where the pieces so far lie, whatever their order */
    uint64_t key;
    bool solvable;

    int choice_count;
    Tile choices[2];
    PcRests rests[2];
    int group;       /* the next of the sets in `rests` to be tried */
    CellSet untried; /* the places that are left in the set being tried */
    PcMove move;     /* the one being tried */
    int tried;
    Tile reached_by; /* the kind for which `reached` has been worked out, if any */
    CellSet reached[ROTATION_STATES];
} PcFrame;

typedef struct {
    PcRules rules;
    PcTiler tiler;
    Memo memo;
    PcAim aim;
    PcHold hold;
    bool drops_only;
    int depth; /* of the last frame in use, or -1 */
    PcFrame frames[PC_MOST_PIECES + 1];
} PcSearch;

typedef enum { PC_SEARCH_PAUSED, PC_SEARCH_FOUND, PC_SEARCH_EXHAUSTED } PcSearchResult;

void pc_search_start(PcSearch *search, CellSet empty, int lines, const Tile *queue, int length);

/* Takes its work off `*nodes`. After a find, it can go on to the next. */
PcSearchResult pc_search_run(PcSearch *search, int *nodes);

/* What was just found. */
void pc_search_solution(const PcSearch *search, PcSolution *solution);
uint64_t pc_search_layout(const PcSearch *search);
bool pc_search_used_tuck(const PcSearch *search);

/* pc_keep_order remembers the order of the pieces in what was just found. pc_has_known_order says
 * whether the queue of a search that has just started can be played in such an order. */
void pc_keep_order(PcSearch *search);
bool pc_has_known_order(const PcSearch *search);

/* Roughly how much has been searched, from 0 to `whole`. */
int pc_search_progress(const PcSearch *search, int whole);

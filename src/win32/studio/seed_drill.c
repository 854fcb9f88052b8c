/* The drill of Fever's seed chains: what its buttons choose. */
#include "win32/studio/practice_screen.h"

static int wrapped(int value, int least, int most)
{
    return value < least ? most : value > most ? least : value;
}

void step_seed_choice(Screen *screen, int choice, int direction)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    SeedDrill drill = practice_seed_drill(self->practice);
    if (choice == SEED_CHOICE_STEPS)
        drill.steps =
            wrapped(drill.steps + direction, SEED_CHAIN_LEAST_STEPS, SEED_CHAIN_MOST_STEPS);
    else if (choice == SEED_CHOICE_SHAPE)
        drill.shape = (SeedShape)wrapped((int)drill.shape + direction, 0, SEED_SHAPES);
    else if (choice == SEED_CHOICE_PIECES)
        drill.has_drop_set = !drill.has_drop_set;
    practice_drill_seeds(self->practice, drill);
    note_edited(self);
}

void take_seed_choice(Screen *screen, int choice)
{
    step_seed_choice(screen, choice, 1);
}

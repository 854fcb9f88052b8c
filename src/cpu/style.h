/* How one CPU side plays: its level, as its character, its haste and its opponent's game change
 * that. The search and the controller both ask here, so they agree on the tempo. */
#pragma once

#include "otoshimono/cpu.h"

typedef struct {
    CpuTempo tempo;
    int level;
    int thinking_level; /* the level, moved by the character's skill */
    bool has_face;
    Habit habit;
} CpuStyle;

/* A person's side gets the plain level, so that a face changes no hint or review. */
CpuStyle cpu_style(const Setup *setup, int side, int level);

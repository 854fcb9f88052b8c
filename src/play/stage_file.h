/* The part of a stored setup that the story adds: its ticket, and its tasks. */
#pragma once

#include "otoshimono/setup.h"
#include "otoshimono/stored.h"

void write_stage(Writer *writer, const Setup *setup);

/* The rest of the setup has been read. */
void read_stage(Reader *reader, Setup *setup);

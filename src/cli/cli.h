/* What the console tool's commands share. A command prints one line of JSON, or calls one of the
 * failures, which print one line on standard error and exit. */
#pragma once

#include "otoshimono/link.h"
#include "otoshimono/replay.h"

#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE __attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2)))
#else
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#endif

enum { MOST_OPTIONS = 12, MOST_FLAGS = 2 };

typedef struct {
    const char *names[MOST_OPTIONS];
    const char *values[MOST_OPTIONS];
    const char *operand;
} Arguments;

typedef struct {
    const char *name;
    const char *usage, *summary;
    const char *options[MOST_OPTIONS];
    const char *flags[MOST_FLAGS]; /* those of them that take no value. Their text is empty. */
    const char *operand;           /* its name, or NULL when it takes none */
    void (*run)(const Arguments *arguments);
} Command;

extern const Command chain_command, perft_command, verify_command, selfplay_command;
extern const Command suggest_command, tbp_command, decode_command, solve_command;
extern const Command pc_command, serve_command, join_command, export_command;

/* Arguments are UTF-8 on every system. */
int cli_run(int argc, char **argv);

/* Text that may not be ASCII goes through this, so that a Windows console shows it rightly. */
void cli_write(FILE *stream, const char *utf8);

/* False only when reading standard input would have to wait. */
bool cli_input_is_ready(void);

_Noreturn void fail_input(const char *format, ...) PRINTF_LIKE;
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE;
_Noreturn void fail_no_memory(void);

/* argv[0] is the command's name. */
Arguments arguments_parse(const Command *command, int argc, char **argv);

const char *option_text(const Arguments *arguments, const char *name); /* NULL if not given */
const char *option_required(const Arguments *arguments, const char *name);
int64_t option_number(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t otherwise);
GameId option_game(const Arguments *arguments, const char *name); /* it is required */
int option_level(const Arguments *arguments);

/* A path of - is standard input. */
const char *input_name(const char *path);
void input_read_grid(const char *path, const GridFormat *format, uint8_t *cells);
Replay input_read_replay(const char *path);

/* The operand is a link, or - for standard input. */
void input_read_link(const char *operand, Link *link);

/* An output file. Its old contents stay until the new ones have been written in full. */
typedef struct {
    const char *path;
    char *target; /* the path with its links followed, or NULL for a device or pipe */
    FILE *stream; /* that device or pipe */
} OutFile;

OutFile out_file_prepare(const char *path); /* fails at once if it could not be written */
void out_file_finish(OutFile *file, Bytes bytes);

/* As a JSON string. It is shorter than COMMENT_CAPACITY, as a name or a comment is. */
void print_string(const char *utf8);
void print_field(const Field *field);
void print_result(const Match *match);

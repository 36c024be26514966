#include "cli/basic_console.h"
#include "cli/command.h"
#include "host/host.h"

#include <stdlib.h>
#include <string.h>

static int run(const Args *args) {
    BasicOptions options = {
        .lang = args->lang,
        .echo = host_is_terminal() ? BASIC_ECHO_NEVER : BASIC_ECHO_MICROSOFT,
        .has_screen =
            host_is_terminal() && strcmp(getenv("TERM") ? getenv("TERM") : "dumb", "dumb") != 0,
        .is_seed_chosen = args_has(args, "seed"),
        .has_prompt = args->operand_count == 0,
    };
    const char *dialect = args_value(args, "dialect");
    if (dialect && !basic_dialect_find(dialect, &options.dialect)) {
        return usage_error(args,
                           N_("there is no dialect '%s': choose book, minimal, microsoft or quick"),
                           dialect);
    }
    const char *arithmetic = args_value(args, "arithmetic");
    if (arithmetic && strcmp(arithmetic, "calculator") == 0) {
        options.arithmetic = BASIC_CALCULATOR;
    } else if (arithmetic && strcmp(arithmetic, "double") != 0) {
        return usage_error(args, N_("there is no arithmetic '%s': choose double or calculator"),
                           arithmetic);
    }
    int64_t seed = (int64_t)host_seed();
    if (!args_int(args, "seed", 0, INT64_MAX / 2, &seed)) {
        return STATUS_BAD_INPUT;
    }
    options.seed = (uint64_t)seed;
    BasicSession session;
    basic_session_open(&session, options);
    if (!options.has_prompt && basic_console_load(&session, args->operands[0])) {
        basic_session_run(&session);
    } else if (options.has_prompt && host_is_terminal()) {
        text_say(basic_session_output(&session),
                 N_("eggog BASIC. HELP lists the commands; Ctrl-C breaks a run; BYE leaves.\n"));
    }
    int status = basic_console_serve(&session);
    basic_session_close(&session);
    return status;
}

static const Option OPTIONS[] = {
    {"dialect", "NAME",
     N_("book, minimal, microsoft or quick; by default it is told from the text"), 0},
    {"arithmetic", "NAME", N_("double, or calculator for the eight digits of the МК-61"), 0},
    {"seed", "N", N_("make RND give the same numbers each time"), 0},
    ENCODING_OPTION,
    {0},
};

const Command basic_command = {
    .name = "basic",
    .order = 80,
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("run a BASIC program, or give the BASIC prompt"),
    .details =
        N_("Runs the BASIC of the book, Minimal BASIC (ECMA-55), the Microsoft BASIC of the "
           "classic games, and the structured BASIC of GW-BASIC and QBasic, with its graphics. "
           "Without a file it gives a prompt: type HELP there. FILE may also name a built-in "
           "example: bachet, bulls, lander, plotter, pushka or reversi."),
    .examples = "eggog basic\n"
                "eggog basic reversi\n"
                "eggog basic game.bas --dialect microsoft --seed 7\n",
    .options = OPTIONS,
    .run = run,
};

#include "cli/effects.h"

#include "base/alike.h"
#include "play/catalogue.h"
#include "play/config.h"

#include <string.h>

static const char *const REPEATED[] = {"keys", "show"};

/* Whether a list of words parted by commas has this one. */
static bool is_among(const char *word, const char *list) {
    for (const char *at = list; *at; at += *at == ',') {
        size_t size = strcspn(at, ",");
        if (strlen(word) == size && strncmp(at, word, size) == 0) {
            return true;
        }
        at += size;
    }
    return false;
}

static bool has_value(const Args *args, const char *name, const char *value) {
    return args_has(args, name) && strcmp(args_value(args, name), value) == 0;
}

static bool sets(const Args *args, const char *start) {
    bool is_found = false;
    for (int i = 0; args_nth(args, "set", i); i++) {
        is_found |= alike_prefix(args_nth(args, "set", i), start) != NULL;
    }
    return is_found;
}

/* And not a file. */
static bool names_our_game(const Args *args) {
    return args->operand_count > 0 && catalogue_find(args->operands[0], NULL);
}

static bool has_no_listing(const Args *args) {
    bool is_seated = false;
    for (int i = 0; args_nth(args, "seat", i); i++) {
        const char *equals = strchr(args_nth(args, "seat", i), '=');
        is_seated |= equals && config_is_listing(equals + 1);
    }
    return names_our_game(args) && !is_seated && !args_has(args, "physics") &&
           !args_has(args, "resume");
}

static bool has_no_data(const Args *args) {
    return has_no_listing(args) && !args_has(args, "data");
}

static bool has_no_operand(const Args *args) {
    return args->operand_count == 0;
}

static bool has_no_file(const Args *args) {
    return has_no_operand(args) && !args_has(args, "resume");
}

static bool audits_no_file(const Args *args) {
    return is_among(args->operands[1], "book,example") && !args_has(args, "data");
}

static bool resumes(const Args *args) {
    return args_has(args, "resume");
}

static bool replaces_ours(const Args *args) {
    return args_has(args, "data") &&
           (sets(args, "course=") || sets(args, "ticket=") || sets(args, "matrix="));
}

static bool chooses_from_nothing(const Args *args) {
    bool has_file = strcmp(args->command->name, "play") == 0
                        ? args_has(args, "data") || !names_our_game(args)
                        : !has_no_file(args);
    return !has_file && (sets(args, "game=") || args_has(args, "game"));
}

static bool prints_json(const Args *args) {
    return args->json || args_has(args, "batch");
}

static bool prints_svg(const Args *args) {
    return has_value(args, "svg", "-");
}

static bool prints_codes(const Args *args) {
    return has_value(args, "to", "hex");
}

static bool prints_no_labels(const Args *args) {
    return args->json ||
           (args_has(args, "to") && !is_among(args_value(args, "to"), "pmk,assembler"));
}

static bool sets_size(const Args *args) {
    return sets(args, "size=");
}

static bool sets_game(const Args *args) {
    return sets(args, "game=");
}

static bool has_board(const Args *args) {
    return args_has(args, "board");
}

static bool exports(const Args *args) {
    return args->operand_count > 0 && strcmp(args->operands[0], "export") == 0;
}

static const char NO_FILE[] = N_("no file is read");

static const struct {
    const char *commands, *options; /* lists; an empty one is all the commands */
    bool (*applies)(const Args *args);
    const char *reason;
} IDLE[] = {
    {"play", "model,angle", has_no_listing, N_("no listing takes part; see --seat and --physics")},
    {"play,solve", "encoding,from", has_no_data, NO_FILE},
    {"play,solve", "from", resumes, N_("a save names its own format")},
    {"play,solve,audit", "set", replaces_ours,
     N_("--data takes the place of the course, ticket or matrix that it chooses")},
    {"play,solve reversi", "set,game", chooses_from_nothing,
     N_("there is no file to choose a game from")},
    {"play", "plain", prints_json, N_("the result is printed as JSON")},
    {"audit", "encoding,from", audits_no_file, NO_FILE},
    {"calc", "from", has_no_operand, NO_FILE},
    {"list", "to", prints_json, N_("the result is printed as JSON")},
    {"list", "angle", prints_codes, N_("--to hex prints the codes alone")},
    {"list", "labels", prints_no_labels, N_("only pmk and assembler have labels")},
    {"", "plot", prints_json, N_("the result is printed as JSON")},
    {"", "plot,json", prints_svg, N_("--svg - prints the picture alone")},
    {"solve reversi", "encoding,from", has_no_file, NO_FILE},
    {"solve reversi", "size", sets_size, N_("--set gives the same thing")},
    {"solve reversi", "game", sets_game, N_("--set gives the same thing")},
    {"solve reversi", "size,set", has_board, N_("the board has its own size")},
    {"circuit", "json", exports, N_("--to chooses the format")},
    {"circuit", "output,json,trace,full,to", has_no_operand,
     N_("it goes with press, table or export")},
};

/* --set and --seat may be given once for each name. */
static bool overrules(const Given *later, const Given *earlier) {
    const char *name = earlier->option->name;
    if (later->option != earlier->option || strcmp(later->value, earlier->value) == 0) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(REPEATED); i++) {
        if (strcmp(name, REPEATED[i]) == 0) {
            return false;
        }
    }
    size_t key = strcspn(earlier->value, "=");
    return !is_among(name, "set,seat") || !earlier->value[key] ||
           strncmp(earlier->value, later->value, key + 1) == 0 ||
           (strcmp(name, "seat") == 0 && alike_prefix(later->value, "all="));
}

bool effects_check(const Args *args) {
    for (const Given *given = args->given; given < args->given + args->given_count; given++) {
        const char *name = given->option->name;
        for (const Given *later = given + 1; later < args->given + args->given_count; later++) {
            if (overrules(later, given)) {
                usage_error(args, N_("--%s %s would have no effect: --%s %s overrules it"), name,
                            given->value, name, later->value);
                return false;
            }
        }
        for (int i = 0; i < COUNT_OF(IDLE); i++) {
            if ((!*IDLE[i].commands || is_among(args->command->name, IDLE[i].commands)) &&
                is_among(name, IDLE[i].options) && IDLE[i].applies(args)) {
                usage_error(args, N_("--%s would have no effect: %s"), name,
                            tr(args->lang, IDLE[i].reason));
                return false;
            }
        }
    }
    return true;
}

#include "base/encoding.h"
#include "base/memory.h"
#include "base/number.h"
#include "cli/command.h"
#include "cli/effects.h"
#include "host/reading.h"
#include "host/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const Option HELP = {.name = "help", .letter = 'h'};
static const Option LANG = {.name = "lang", .value = "en|ru"};
static const Option JSON = {.name = "json"};

int usage_error(const Args *args, const char *format, ...) {
    Text message = {.lang = args->lang};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, tr(args->lang, format), arguments);
    va_end(arguments);
    const char *name = args->command ? args->command->name : "";
    text_add_char(&message, '\n');
    text_say(&message, N_("See 'eggog %s%s--help'."), name, *name ? " " : "");
    report(args->lang, "%s", text_string(&message));
    text_free(&message);
    return STATUS_USAGE;
}

static bool names(const char *word, const Option *option) {
    if (word[1] != '-') {
        return word[1] == option->letter && (word[2] == '\0' || word[2] == '=');
    }
    size_t length = strcspn(word + 2, "=");
    return strlen(option->name) == length && strncmp(word + 2, option->name, length) == 0;
}

static const Option *find_option(const Command *command, const char *word) {
    for (const Option *option = command->options; option && option->name; option++) {
        if (names(word, option)) {
            return option;
        }
    }
    if (command->has_json && names(word, &JSON)) {
        return &JSON;
    }
    return names(word, &HELP) ? &HELP : names(word, &LANG) ? &LANG : NULL;
}

/* "-" is standard input, and "-3" a number. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

/* Takes the option at words[*at], and its value. */
static bool take_option(Args *args, int count, char **words, int *at) {
    const char *word = words[*at], *equals = strchr(word, '=');
    const Option *option = find_option(args->command, word);
    if (!option) {
        usage_error(args, N_("unknown option '%s'"), word);
        return false;
    }
    if (equals && !option->value) {
        usage_error(args, N_("--%s takes no value"), option->name);
        return false;
    }
    if (!equals && option->value && *at + 1 == count) {
        usage_error(args, N_("--%s needs a value: %s"), option->name, option->value);
        return false;
    }
    const char *value = equals ? equals + 1 : option->value ? words[++*at] : "";
    args->given[args->given_count++] = (Given){option, value};
    return true;
}

static bool check_operands(const Args *args) {
    const Command *command = args->command;
    if (args->operand_count < command->min_operands) {
        usage_error(args, N_("'%s' needs %s"), command->name, command->operands);
        return false;
    }
    if (args->operand_count > command->max_operands) {
        usage_error(args, N_("unexpected argument '%s'"), args->operands[command->max_operands]);
        return false;
    }
    return true;
}

static bool read_overrule(Args *args) {
    const char *model = args_value(args, "model"), *angle = args_value(args, "angle");
    args->overrule = (Overrule){.has_model = model != NULL, .has_angle = angle != NULL};
    if (model && !model_parse(model, &args->overrule.model)) {
        usage_error(args, N_("'%s' is not a model: b3-34, mk54, mk56, mk61 or mk52"), model);
        return false;
    }
    if (angle && !angle_parse(angle, &args->overrule.angle)) {
        usage_error(args, N_("'%s' is not a position of the angle switch: r, d or g"), angle);
        return false;
    }
    return true;
}

static bool read_file_options(const Args *args) {
    const char *encoding = args_value(args, "encoding");
    Error error = {.lang = args->lang};
    if (encoding && !encoding_check(encoding, &error)) {
        usage_error(args, "%s", error.message);
        return false;
    }
    reading_choose(encoding, args_value(args, "from"));
    return true;
}

bool args_parse(Args *args, int count, char **words) {
    args->operands = memory_new((count + 1) * sizeof *args->operands);
    args->given = memory_new(count * sizeof *args->given);
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || !is_option(words[at])) {
            args->operands[args->operand_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(args, count, words, &at)) {
            return false;
        }
    }
    args->json = args_has(args, JSON.name);
    args->help = args_has(args, HELP.name);
    return args->help || (check_operands(args) && read_overrule(args) && read_file_options(args) &&
                          effects_check(args));
}

void args_free(Args *args) {
    free(args->operands);
    free(args->given);
}

const char *args_nth(const Args *args, const char *name, int index) {
    for (int i = 0; i < args->given_count; i++) {
        if (strcmp(args->given[i].option->name, name) == 0 && index-- == 0) {
            return args->given[i].value;
        }
    }
    return NULL;
}

bool args_has(const Args *args, const char *name) {
    return args_nth(args, name, 0) != NULL;
}

const char *args_value(const Args *args, const char *name) {
    for (int i = args->given_count - 1; i >= 0; i--) {
        if (strcmp(args->given[i].option->name, name) == 0) {
            return args->given[i].value;
        }
    }
    return NULL;
}

bool args_int(const Args *args, const char *name, int64_t min, int64_t max, int64_t *value) {
    const char *word = args_value(args, name);
    int64_t read;
    if (!word) {
        return true;
    }
    if (number_parse(word, 0, &read) != NUMBER_OK || read < min || read > max) {
        report(args->lang, N_("--%s takes a whole number from %lld to %lld, not '%s'"), name,
               (long long)min, (long long)max, word);
        return false;
    }
    *value = read;
    return true;
}

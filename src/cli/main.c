/* Finds the language and the command, and runs it. */
#include "cli/command.h"
#include "cli/help.h"
#include "host/host.h"
#include "host/report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Takes --lang out of the words, wherever it stands. */
static bool take_lang(Args *args, int *count, char **words) {
    int kept = 0;
    for (int at = 0; at < *count; at++) {
        const char *value = NULL;
        if (strncmp(words[at], "--lang=", strlen("--lang=")) == 0) {
            value = words[at] + strlen("--lang=");
        } else if (strcmp(words[at], "--lang") == 0) {
            value = at + 1 < *count ? words[++at] : "";
        }
        if (!value) {
            words[kept++] = words[at];
        } else if (strcasecmp(value, "en") == 0 || strcasecmp(value, "ru") == 0) {
            args->lang = strcasecmp(value, "ru") == 0 ? LANG_RU : LANG_EN;
        } else {
            usage_error(args, N_("--lang takes en or ru, not '%s'"), value);
            return false;
        }
    }
    *count = kept;
    return true;
}

/* How many of the words spell the command's name: 1, 2, or 0 if they do not. */
static int words_of_name(const char *name, int count, char **words) {
    size_t first = strcspn(name, " ");
    if (first == 0 || strlen(words[0]) != first || strncmp(words[0], name, first) != 0) {
        return 0;
    }
    return !name[first] ? 1 : count > 1 && strcmp(words[1], name + first + 1) == 0 ? 2 : 0;
}

/* The command with the longest name that the words begin with; with no words, the menu. */
static const Command *find_command(int count, char **words, int *used) {
    const Command *found = NULL;
    for (const Command *const *command = COMMANDS; *command; command++) {
        int length = count ? words_of_name((*command)->name, count, words) : 0;
        if (length > *used || (count == 0 && !*(*command)->name)) {
            found = *command;
            *used = length;
        }
    }
    return found;
}

static int print_help(const Args *args) {
    Text help = {.lang = args->lang};
    if (args->command) {
        help_command(&help, args->command);
    } else {
        help_overview(&help);
    }
    fputs(text_string(&help), stdout);
    text_free(&help);
    return STATUS_DONE;
}

static bool has_word(int count, char **words, const char *word) {
    for (int at = 0; at < count && strcmp(words[at], "--") != 0; at++) {
        if (strcmp(words[at], word) == 0) {
            return true;
        }
    }
    return false;
}

static int dispatch(Args *args, int count, char **words) {
    if (!take_lang(args, &count, words)) {
        return STATUS_USAGE;
    }
    host_begin(args->lang);
    if (has_word(count, words, "--version")) {
        puts("eggog " EGGOG_VERSION);
        return STATUS_DONE;
    }
    int used = 0;
    if (count > 0 || host_is_terminal()) {
        args->command = find_command(count, words, &used);
    }
    if (!args->command) {
        bool asks_help = has_word(count > 0, words, "--help") || has_word(count > 0, words, "-h");
        return count == 0 || asks_help ? print_help(args)
                                       : usage_error(args, N_("unknown command '%s'"), words[0]);
    }
    if (!args_parse(args, count - used, words + used)) {
        return STATUS_USAGE;
    }
    return args->help ? print_help(args) : args->command->run(args);
}

int main(int argc, char **argv) {
    Args args = {.lang = host_lang()};
    int status = dispatch(&args, argc - 1, argv + 1);
    args_free(&args);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report(args.lang, N_("cannot write the output: %s"), strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return status;
}

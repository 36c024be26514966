/* manual man|bash|zsh: prints the man page or a shell's completions, from the commands' own help.
 */
#include "cli/command.h"
#include "cli/help.h"
#include "play/catalogue.h"

#include <stdio.h>
#include <string.h>

static void print_roff(const char *text) {
    for (const char *at = tr(LANG_EN, text), *start = at; *at; at++) {
        if ((at == start || at[-1] == '\n') && (*at == '.' || *at == '\'')) {
            fputs("\\&", stdout);
        }
        fputs(*at == '-' ? "\\-" : *at == '\\' ? "\\e" : (char[]){*at, 0}, stdout);
    }
}

static void print_paragraph(const char *request, const char *text) {
    printf("%s\n", request);
    print_roff(text);
    putchar('\n');
}

static void print_man_command(const Command *command) {
    printf(".SS \"eggog %s %s\"\n", command->name, command->operands ? command->operands : "");
    print_paragraph(".PP", command->summary);
    if (command->details) {
        print_paragraph(".PP", command->details);
    }
    for (const Option *option = command->options; option && option->name; option++) {
        printf(".TP\n");
        if (option->letter) {
            printf("\\fB\\-%c\\fR, ", option->letter);
        }
        printf("\\fB\\-\\-%s\\fR %s", option->name, option->value ? option->value : "");
        print_paragraph("", option->help);
    }
    if (command->has_json) {
        print_paragraph(".TP\n.B \\-\\-json", "print the result as JSON");
    }
    printf(".PP\n.EX\n");
    print_roff(command->examples);
    printf(".EE\n");
}

static void print_man(void) {
    printf(".\\\" -*- coding: UTF-8 -*-\n"
           ".TH EGGOG 1 \"\" \"eggog " EGGOG_VERSION "\"\n"
           ".SH NAME\neggog \\- the Soviet programmable calculators and their games\n"
           ".SH SYNOPSIS\n.B eggog\n[COMMAND] [OPTION]...\n");
    print_paragraph(".SH DESCRIPTION",
                    "With no command, in a terminal, eggog opens its menu. Every command takes "
                    "--help, --version and --lang en|ru. A file named - is standard input.");
    printf(".SH COMMANDS\n");
    for (const Command *command = help_next(NULL); command; command = help_next(command)) {
        if (*command->name) {
            print_man_command(command);
        }
    }
    printf(".SH GAMES\n");
    for (int i = 0; i < catalogue_count(); i++) {
        printf(".TP\n.B %s", catalogue_at(i)->id);
        print_paragraph("", catalogue_at(i)->summary);
    }
    print_paragraph(".SH EXIT STATUS",
                    "0 on success; 1 for refused input, a failed example, or an audit that found "
                    "something; 2 for a wrong command line; 3 for an audit that could not decide; "
                    "130 after Ctrl-C.");
    print_paragraph(".SH FILES",
                    "$XDG_DATA_HOME/eggog, by default ~/.local/share/eggog, holds the imported "
                    "programs, the games, calculator and BASIC program as you left them, and the "
                    "history of what was replaced.");
    print_paragraph(".SH ENVIRONMENT", "LC_ALL, LC_MESSAGES and LANG choose the language. NO_COLOR "
                                       "turns the colours off.");
}

/* The next words after `name`: the rest of longer names, and the games if it takes one. */
static void print_operands(const char *name, const char *operands) {
    size_t length = strlen(name);
    for (const Command *const *other = COMMANDS; *other; other++) {
        const char *rest = (*other)->name + length;
        if (strncmp((*other)->name, name, length) == 0 &&
            (length ? *rest == ' ' : !strchr(rest, ' '))) {
            printf(" %s", rest + (length > 0));
        }
    }
    for (int i = 0; operands && strstr(operands, "GAME") && i < catalogue_count(); i++) {
        printf(" %s", catalogue_at(i)->id);
    }
}

/* Both shells take the same `case`, which sets $options and $operands from the words so far. */
static void print_cases(void) {
    printf("    local options= operands=\n    case \"$before\" in\n    '') operands='");
    print_operands("", NULL);
    printf("' ;;\n");
    for (int has_two_words = 1; has_two_words >= 0; has_two_words--) {
        for (const Command *command = help_next(NULL); command; command = help_next(command)) {
            if (!*command->name || (strchr(command->name, ' ') != NULL) != has_two_words) {
                continue;
            }
            printf("    '%s '*)\n        options='%s", command->name,
                   command->has_json ? "--json" : "");
            for (const Option *option = command->options; option && option->name; option++) {
                printf(" --%s", option->name);
            }
            printf("'\n        [[ $before == '%s ' ]] && operands='", command->name);
            print_operands(command->name, command->operands);
            printf("' ;;\n");
        }
    }
    printf("    esac\n    options=\"$options --help --lang --version\"\n");
}

static void print_bash(void) {
    printf("_eggog() {\n    local word=${COMP_WORDS[COMP_CWORD]} "
           "before=${COMP_WORDS[*]:1:COMP_CWORD-1}\n"
           "    before=${before:+$before }\n");
    print_cases();
    printf("    [[ $word == -* ]] && operands=$options\n"
           "    mapfile -t COMPREPLY < <(compgen -W \"$operands\" -- \"$word\")\n"
           "}\ncomplete -o default -F _eggog eggog\n");
}

static void print_zsh(void) {
    printf("#compdef eggog\n    local before=\"${words[2,CURRENT-1]}\"\n    "
           "before=${before:+$before }\n");
    print_cases();
    printf("    [[ $PREFIX == -* ]] && operands=$options\n    compadd -- ${=operands} || _files\n");
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*print)(void);
    } KINDS[] = {{"man", print_man}, {"bash", print_bash}, {"zsh", print_zsh}};
    for (int i = 0; count == 2 && i < COUNT_OF(KINDS); i++) {
        if (strcmp(words[1], KINDS[i].name) == 0) {
            KINDS[i].print();
            return 0;
        }
    }
    fputs("usage: manual man|bash|zsh\n", stderr);
    return STATUS_USAGE;
}

#include "games/defined/file.h"

#include "base/alike.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* A zero in front is refused, for "1,000" would otherwise be two numbers. */
bool file_number(const FileLine *line, const char *word, int min, int max, int *value,
                 Error *error) {
    int64_t read = 0;
    bool is_number = number_parse(word, 0, &read) == NUMBER_OK &&
                     !word[strspn(word, "0123456789")] && (word[0] != '0' || !word[1]);
    *value = (int)clamp_int(read, min, max);
    return (is_number && read == *value) ||
           fail(error, line->number,
                N_("'%s' will not do here: write a whole number from %d to %d"), excerpt(word).text,
                min, max);
}

char *file_cut_range(char *word) {
    for (const char *at = word; *at;) {
        char *start = word + (at - word);
        uint32_t sign = utf8_fold(utf8_next(&at));
        if (start > word && (sign == '-' || sign == U'…' || (sign == '.' && *at == '.'))) {
            at += sign == '.' ? strspn(at, ".") : 0;
            *start = '\0';
            return word + (at - word);
        }
    }
    return word;
}

int file_choose(const FileLine *line, const char *word, const char *list, Error *error) {
    const char *rest = list;
    for (int index = 0; *rest; index++) {
        size_t size = strcspn(rest, ",");
        if (alike_span(rest, size, word)) {
            return index;
        }
        rest += size + strspn(rest + size, ", ");
    }
    fail(error, line->number, N_("'%s' will not do here: write one of %s"), excerpt(word).text,
         list);
    return -1;
}

bool file_check_decisive(const GameFile *file, Error *error) {
    return file->last != OUTCOME_DRAW ||
           fail(error, file->last_line, N_("'%s' will not do here: write one of %s"), "draws",
                "wins, loses");
}

void file_describe_last(const GameFile *file, Text *out) {
    text_say(out, file->last == OUTCOME_WIN    ? N_("Whoever cannot move loses.")
                  : file->last == OUTCOME_LOSS ? N_("Whoever makes the last move loses.")
                                               : N_("If a player cannot move, it is a draw."));
}

bool file_fail_two_lines(const FileLine *line, Error *error) {
    return fail(error, line->number,
                N_("this may be one line or several: part the names by spaces alone, or give each "
                   "a line of its own"));
}

void file_add_item(Text *out, int index, int count, const char *item) {
    if (index > 0) {
        text_add(out, index == count - 1 ? tr(out->lang, NC_("list", " or ")) : ", ");
    }
    text_add(out, item);
}

/* Signs of another notation would make a name of their own: "a <-> b", "{b c}", "b.", "// so". */
static bool is_name(const char *word) {
    return !strpbrk(word, "()[]{}") && !strchr(".\"<", word[strlen(word) - 1]) &&
           word[strspn(word, "-/|&")];
}

/* A move is read without regard to case or alphabet, so two names must differ by more. */
int roster_add(Roster *names, const FileLine *line, const char *word, int most, Error *error) {
    if (!is_name(word)) {
        fail(error, line->number,
             N_("'%s' is no name: write each as one word, with no brackets, quotes or full stop"),
             excerpt(word).text);
        return -1;
    }
    for (int i = 0; i < names->count; i++) {
        if (strcmp(word, names->choices[i].id) == 0) {
            return i;
        }
    }
    for (int i = 0; i < names->count; i++) {
        if (utf8_alike(word, names->choices[i].id)) {
            fail(error, line->number,
                 N_("'%s' and '%s' differ only in case or alphabet: write them alike, or rename "
                    "one"),
                 names->choices[i].id, excerpt(word).text);
            return -1;
        }
    }
    if (names->count == most || strlen(word) > NAME_BYTES_MAX) {
        fail(error, line->number, N_("a game has at most %d names, of up to %d bytes"), most,
             NAME_BYTES_MAX);
        return -1;
    }
    Text label = {0};
    lang_literal(&label, word, NULL);
    names->choices = memory_reserve(names->choices, &names->capacity, (size_t)names->count + 2,
                                    sizeof *names->choices);
    names->choices[names->count] = (Choice){memory_copy_string(word), label.bytes};
    names->choices[names->count + 1] = (Choice){0};
    return names->count++;
}

void roster_free(Roster *names) {
    for (int i = 0; i < names->count; i++) {
        free((char *)names->choices[i].id);
        free((char *)names->choices[i].label);
    }
    free(names->choices);
}

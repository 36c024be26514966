/* The lines of a listing that has no addresses. Nothing would show that a step is lost, so the
 * program is one run of rows, and only what is plainly not a step may stand round it:
 *
 *     file := (text | keys)* row+ (text | keys)* (INSTRUCTIONS anything)?
 *
 * Keys are a paragraph such as "9,81 П4" or "5 В/О С/П". */
#include "listing/format.h"
#include "listing/look.h"

#include "base/front.h"
#include "base/memory.h"
#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

enum { WIDE_ROW = 3, FULL_ROW = 5, RULE_SIGNS = 3, INSTRUCTION_LINES = 4 };

/* A line that has tokens. */
typedef struct {
    int number;
    int steps; /* that the grammar finds in it; NO_VALUE if it is no row */
    uint8_t look;
    bool touches; /* the entry above */
    bool is_sure_keys, has_remark, is_heading;
} Entry;

typedef struct {
    Reader *reader;
    Entry *entries;
    size_t capacity;
    int count;
    int end;         /* the entry at which the instructions begin */
    int first, last; /* the program's entries */
    Split split;
    Row row;
} Walk;

static void list_entries(Walk *walk) {
    Reader *reader = walk->reader;
    Row *row = &walk->row;
    bool has_flow = false;
    walk->end = NO_VALUE;
    for (int number = 1, above = 0; number <= reader->ledger.count; number++) {
        const Line *line = reader_split(reader, number, &walk->split);
        if (has_flow && walk->end < 0 && reader->version == 0 && look_ends_program(line) &&
            !reader_is_label(reader, line)) {
            walk->end = walk->count;
        }
        if (line->count == 0) {
            continue;
        }
        Entry entry = {.number = number, .steps = NO_VALUE, .look = look_of(reader, line)};
        entry.touches = reader_touches(reader, above, number);
        entry.is_sure_keys = entry.look == LOOK_KEYS && look_is_surely_keys(reader, line);
        bool is_label = reader_is_label(reader, line);
        if (row_parse(reader, line, row) && row->fault < 0) {
            entry.steps = row->count;
            entry.has_remark = row->has_remark;
            entry.is_heading = row->has_label && row->count == 0 && !is_label;
            for (int i = 0; i < row->count && entry.look != LOOK_KEYS; i++) {
                has_flow |= cell_is_flow(&row->cells[i]);
            }
            number = row->last_line;
            row_go_on(row);
        }
        above = number;
        walk->entries =
            memory_reserve(walk->entries, &walk->capacity, walk->count + 1, sizeof entry);
        walk->entries[walk->count++] = entry;
    }
    walk->end = walk->end < 0 ? walk->count : walk->end;
}

/* A row that is a program's wherever it stands. */
static bool is_plain_row(const Entry *entry) {
    return entry->steps >= 0 && entry->look != LOOK_KEYS && !entry->has_remark &&
           !entry->is_heading;
}

/* Whether the paragraph of rows that `entry` begins, going by `way`, is keys for the user. */
static bool is_aside(const Walk *walk, int index, int way) {
    bool is_sure = false;
    for (int at = index;; at += way) {
        const Entry *entry = &walk->entries[at];
        if (entry->look != LOOK_KEYS && !entry->has_remark) {
            return false;
        }
        is_sure |= entry->is_sure_keys || entry->has_remark;
        bool is_last = at + way < 0 || at + way >= walk->end;
        if (is_last || !walk->entries[at + (way > 0)].touches || entry[way].steps < 0) {
            return is_sure;
        }
    }
}

/* Takes in the rows beyond an end of the program that touch it, or that only a blank parts. */
static int stretch(const Walk *walk, int edge, int way) {
    for (int at = edge + way; at >= 0 && at < walk->end; edge = at, at += way) {
        const Entry *entry = &walk->entries[at];
        bool touches = walk->entries[at + (way < 0)].touches;
        if (entry->steps < 0 || entry->is_heading || (!touches && is_aside(walk, at, way))) {
            break;
        }
    }
    return edge;
}

static void find_program(Walk *walk) {
    walk->first = walk->last = NO_VALUE;
    for (int at = 0; at < walk->end; at++) {
        if (is_plain_row(&walk->entries[at]) || walk->entries[at].number == walk->reader->start) {
            walk->first = walk->first < 0 ? at : walk->first;
            walk->last = at;
        }
    }
    if (walk->first >= 0) {
        walk->first = stretch(walk, walk->first, -1);
        walk->last = stretch(walk, walk->last, 1);
    }
}

static bool fail_entry(Walk *walk, const Entry *entry) {
    Reader *reader = walk->reader;
    const Line *line = reader_split(reader, entry->number, &walk->split);
    bool is_faulty = row_parse(reader, line, &walk->row) && walk->row.fault >= 0;
    return is_faulty && (entry->look != LOOK_TEXT || walk->row.fault > 0)
               ? reader_fail_word(reader, line, walk->row.fault)
               : reader_fail_doubt(reader, entry->number);
}

/* Whether text may be a step with a remark. A dash leads the items of a list. */
static bool begins_as_row(Walk *walk, const Line *line) {
    walk->row.after_jump = false;
    return look_begins_as_step(walk->reader, line) ||
           (row_parse(walk->reader, line, &walk->row) && walk->row.count > 0 &&
            !walk->row.has_label && !strchr("-*", line->tokens->key[0]) && !look_is_results(line));
}

/* Claims the lines beyond an end of the program, from the nearest on. */
static bool claim_text(Walk *walk, int edge, int way) {
    Reader *reader = walk->reader;
    bool is_column = walk->entries[edge].steps < WIDE_ROW, is_near = true;
    for (int at = edge + way; at >= 0 && at < walk->count; at += way) {
        const Entry *entry = &walk->entries[at];
        const Line *line = reader_split(reader, entry->number, &walk->split);
        bool touches = at == edge + way && walk->entries[at + (way < 0)].touches;
        bool is_step = false;
        switch ((Look)entry->look) {
        case LOOK_TEXT: is_step = touches && begins_as_row(walk, line); break;
        case LOOK_TITLE: is_step = touches && way > 0; break;
        case LOOK_WORD: is_step = touches ? way > 0 || is_column : is_near && way > 0; break;
        case LOOK_KEYS:
            is_step = touches && entry->steps < 0 &&
                      (!entry->is_sure_keys || reader->format->parse != bare_parse);
            break;
        case LOOK_STEPS:
            is_step = entry->steps >= 0 ? false : is_near || line->count > FULL_ROW;
            break;
        }
        if (is_step && at < walk->end && !entry->is_heading) {
            return fail_entry(walk, entry);
        }
        if (entry->look >= LOOK_KEYS && entry->steps >= 0) {
            ledger_skip(&reader->ledger, entry->number, N_("keys to press"));
        } else {
            ledger_claim(&reader->ledger, entry->number, CLAIM_NOTE);
        }
        is_near &= !look_is_prose(entry->look);
    }
    return true;
}

/* "* * *" */
static bool is_rule(const Line *line) {
    bool is_same = line->count >= RULE_SIGNS && strchr("*-", *line->tokens->text);
    for (int i = 1; is_same && i < line->count; i++) {
        is_same = line->tokens[i].gap == GAP_SPACE && token_is(line->tokens + i, line->tokens->key);
    }
    return is_same;
}

/* Rows that the grammar takes, but that a title, a rule or a legend may look like as well. */
static bool is_doubtful(const Walk *walk, int at, const Line *line) {
    const Reader *reader = walk->reader;
    const Entry *entry = &walk->entries[at];
    const ListingCell *cell = walk->row.cells, *before = reader_cell(reader, walk->row.due - 1);
    if (reader->options.from) {
        return false;
    }
    bool is_first = at == walk->first, is_last = at == walk->last;
    if (is_first != is_last && line->count == 1 && entry->steps > 0 && !walk->row.after_jump) {
        const Token *token = line->tokens;
        const Entry *inner = is_first ? entry + 1 : entry - 1;
        bool is_by_text = is_first ? entry->touches : at + 1 < walk->count && entry[1].touches;
        bool is_over_row =
            is_first && inner->steps >= WIDE_ROW && reader->format != &FORMAT_ASSEMBLER;
        bool is_apart = !(is_first ? inner : entry)->touches;
        if (token_is(token, "-") || token_is(token, "*")) {
            return is_by_text || is_over_row;
        }
        return token->size > 1 && key_number(token->key) >= 0 && is_apart && reader->version == 0 &&
               (is_first || reader->format != &FORMAT_HEX);
    }
    bool follows_stop = at == walk->last && before && before->command == OP_STOP;
    bool is_legend = entry->has_remark &&
                     (cell->command >> 4 == OP_STORE >> 4 || cell->command >> 4 == OP_RECALL >> 4);
    return is_rule(line) || (follows_stop && (is_legend || look_starts_program(reader, line)));
}

/* Every line is a dash or a star, and one step or more: a list, or else that many − or ×. */
static bool is_bulleted(Walk *walk) {
    char bullet = 0;
    for (int at = walk->first; at <= walk->last; at++) {
        const Line *line = reader_split(walk->reader, walk->entries[at].number, &walk->split);
        bullet = bullet ? bullet : token_is(line->tokens, "-") ? '-' : '*';
        if (line->count < 2 || line->tokens[1].gap != GAP_SPACE ||
            !token_is(line->tokens, (char[]){bullet, 0})) {
            return false;
        }
    }
    return walk->last - walk->first >= 2 && !walk->reader->options.from;
}

static bool put_program(Walk *walk) {
    Reader *reader = walk->reader;
    Row *row = &walk->row;
    row->due = row->after_jump = 0;
    if (is_bulleted(walk)) {
        return fail(reader->error, walk->entries[walk->first].number,
                    N_("the sign before each line has two readings, a step and the mark of a "
                       "list; leave the marks out, or number the steps"));
    }
    for (int at = walk->first; at <= walk->last; at++) {
        const Entry *entry = &walk->entries[at];
        const Line *line = reader_split(reader, entry->number, &walk->split);
        if (look_is_prose(entry->look) && entry->steps < 0 && line->count > 1) {
            return fail(
                reader->error, entry->number,
                N_("steps stand on both sides of this text; put # before it if they are one "
                   "program, or else before the steps that are not"));
        }
        if (!row_parse(reader, line, row) || row->fault >= 0) {
            return fail_entry(walk, entry);
        }
        if (is_doubtful(walk, at, line)) {
            return reader_fail_doubt(reader, entry->number);
        }
        if (!bare_put(reader, line, row)) {
            return false;
        }
        row_go_on(row);
    }
    return true;
}

/* Instructions quote keys. Those read as steps, but never stop or jump. */
static bool is_only_instructions(const Walk *walk) {
    const Reader *reader = walk->reader;
    int sentences = 0;
    for (int at = 0; at < walk->count; at++) {
        sentences += walk->entries[at].look == LOOK_TEXT && walk->entries[at].steps < 0;
    }
    return !reader->has_flow && sentences >= INSTRUCTION_LINES && reader->version == 0 &&
           !reader->options.from && walk->entries[walk->first].number > 1 &&
           walk->last + 1 < walk->count && reader->length < 2 * TABLE_WIDTH;
}

bool walk_unaddressed(Reader *reader) {
    Walk *walk = memory_new(sizeof *walk);
    walk->reader = reader;
    list_entries(walk);
    find_program(walk);
    bool is_read = walk->first < 0 || (claim_text(walk, walk->first, -1) && put_program(walk) &&
                                       claim_text(walk, walk->last, 1));
    if (is_read && walk->first >= 0 && is_only_instructions(walk)) {
        is_read = IS_PAGE ? fail(reader->error, reader->first_line,
                                 N_("these steps never stop or jump, and may be keys that the text "
                                    "quotes; if they are the program, number its steps"))
                          : fail(reader->error, reader->first_line,
                                 N_("these steps never stop or jump, and may be keys that the text "
                                    "quotes; if they are the program, give --from %s"),
                                 reader->format->id);
    }
    free(walk->entries);
    free(walk);
    return is_read;
}

/* The lines of a listing whose steps have addresses. The addresses show that none is lost, so text
 * may stand anywhere; what could be a step with no address may not stand where steps do. */
#include "listing/format.h"
#include "listing/look.h"

typedef struct {
    Reader *reader;
    Row row;
    int first_address;
    bool is_narrow, is_marked;
    int due_down;
    int above;      /* the last line that had tokens */
    int last_row;   /* the last line of steps, or 0 */
    bool has_prose; /* since then */
    bool is_over;   /* the instructions have begun */
    int stray;      /* a line since then that may be a step, if more rows come */
    int labels[READER_LABELS_IN_A_ROW], label_count; /* lines that wait for their step */
} Walk;

static bool is_due(const Walk *walk) {
    return walk->row.address == walk->row.due || walk->row.address == walk->due_down;
}

static bool is_continued(const Walk *walk) {
    const Row *row = &walk->row;
    Split split;
    const Line *below = reader_split_next(walk->reader, row->last_line, &split);
    int step = below->count > 0 ? token_wide_step(below->tokens) : NO_VALUE;
    return step >= 0 && (step == row->next || step == row->next_down ||
                         (row->fault >= 0 && step == row->address + 1));
}

static bool is_clean(const Row *row) {
    return row->fault < 0 && row->count > 0;
}

/* Whether a line that begins with a number is a row of the program. */
static bool belongs(const Walk *walk, const Line *line, Look look) {
    const Row *row = &walk->row;
    const Reader *reader = walk->reader;
    if (line->number <= reader->start) {
        return line->number == reader->start ||
               (row->address < walk->first_address && row->is_narrow == walk->is_narrow &&
                (look != LOOK_TEXT || !row->is_narrow));
    }
    bool is_digit = row->is_narrow && (!walk->is_narrow || row->due > TABLE_WIDTH);
    bool touches =
        walk->above == walk->last_row && reader_touches(reader, walk->above, line->number);
    if (is_digit || row->is_head) {
        return row->is_head || (touches && is_due(walk) && is_clean(row));
    }
    if (touches || (is_due(walk) && !walk->has_prose)) {
        return is_due(walk) || look != LOOK_TEXT || is_continued(walk);
    }
    if (walk->has_prose && reader_cell(reader, row->address)) {
        return false;
    }
    return is_continued(walk) || (is_clean(row) && look == LOOK_STEPS && !walk->is_over);
}

static bool put_row(Walk *walk, const Line *line) {
    Reader *reader = walk->reader;
    Row *row = &walk->row;
    Split split;
    if (walk->stray) {
        return reader_fail_doubt(reader, walk->stray);
    }
    /* The end of a broken line may look like an address. */
    bool is_stray_number = row->count == 0 && row->fault < 0 && row->address != row->due &&
                           row->address != row->due + 1;
    if (is_stray_number || (reader->format == &FORMAT_DUMP && walk->is_marked != row->is_marked)) {
        return reader_fail_doubt(reader, line->number);
    }
    if (row->fault >= 0) {
        bool is_below = row->last_line > line->number && row->fault > 0;
        const Line *faulty = is_below ? reader_split(reader, row->last_line, &split) : line;
        return reader_fail_word(reader, faulty, (int)min_int(row->fault, faulty->count - 1));
    }
    if (line->count == LINE_TOKENS) {
        return reader_fail_word(reader, line, LINE_TOKENS - 1);
    }
    for (int i = 0; i < walk->label_count; i++) {
        if (!reader_put_label(reader, reader_split(reader, walk->labels[i], &split),
                              row->address)) {
            return false;
        }
    }
    for (int i = 0; i < row->count; i++) {
        /* The address A5 reads step 00 again, and a listing may show that. */
        const ListingCell *twin = reader_cell(reader, row->steps[i] - CALC_MAX_STEPS);
        const ListingCell *cell = &row->cells[i];
        if ((!twin || twin->command != cell->command) &&
            !reader_put(reader, row->steps[i], *cell, cell->line ? cell->line : line->number)) {
            return false;
        }
    }
    for (int number = line->number; number <= row->last_line; number++) {
        if (reader_split(reader, number, &split)->count > 0) {
            ledger_claim(&reader->ledger, number, row->count ? CLAIM_CONTENT : CLAIM_FIELD);
        }
    }
    reader->first_step = walk->last_row ? reader->first_step : row->address;
    walk->label_count = 0;
    walk->has_prose = walk->is_over = false;
    walk->above = walk->last_row = row->last_line;
    walk->due_down = row->next_down;
    row_go_on(row);
    return true;
}

/* A row that is no part of the program, but is written as its rows are. */
static bool pass_row(Walk *walk, const Line *line, Look look) {
    Reader *reader = walk->reader;
    const Row *row = &walk->row;
    if (row->address == 0 && is_continued(walk) && is_clean(row) && walk->last_row) {
        return fail(reader->error, line->number,
                    N_("there are two programs here, from line %d and from line %d: give each its "
                       "own file"),
                    reader->first_line, line->number);
    }
    if (walk->last_row && is_due(walk) && !walk->is_over) {
        return reader_fail_doubt(reader, line->number);
    }
    if (is_clean(row) && look == LOOK_STEPS) {
        ledger_skip(&reader->ledger, line->number, N_("steps that the text quotes"));
    }
    return true;
}

static bool pass_line(Walk *walk, const Line *line, Look look) {
    Reader *reader = walk->reader;
    Split split;
    bool is_below = walk->last_row && !walk->has_prose;
    bool touches = is_below && reader_touches(reader, walk->above, line->number);
    bool is_over_first = !walk->last_row && reader_touches(reader, line->number, reader->start) &&
                         reader_split_next(reader, line->number, &split)->number == reader->start;
    bool is_step = look == LOOK_STEPS && (is_below || (is_over_first && line->count <= 3));
    if (is_step || (touches && (look == LOOK_WORD ||
                                (look == LOOK_TEXT && look_begins_as_step(reader, line)) ||
                                (look == LOOK_KEYS && !look_is_surely_keys(reader, line))))) {
        return reader_fail_doubt(reader, line->number);
    }
    if (walk->last_row && !look_is_prose(look) && !walk->stray) {
        walk->stray = line->number;
    }
    walk->has_prose |= look_is_prose(look);
    walk->is_over |= walk->last_row && look_ends_program(line);
    if (reader->ledger.lines[line->number].claim == CLAIM_NONE) {
        ledger_claim(&reader->ledger, line->number, CLAIM_NOTE);
    }
    return true;
}

/* A label stands just above its row. Above the first, a heading may look like one. */
static bool is_label(const Walk *walk, const Line *line) {
    const Reader *reader = walk->reader;
    if (line->count > 1 || (line->tokens->mark && reader->version == 0) ||
        reader_label_of(reader, line) < 0 || walk->label_count == READER_LABELS_IN_A_ROW) {
        return false;
    }
    Split split;
    const Line *below = reader_split_next(reader, line->number, &split);
    bool is_above_row = below->count > 0 && key_step(below->tokens->key) == walk->row.due;
    return is_above_row && (walk->last_row || reader_is_label(reader, line));
}

bool walk_addressed(Reader *reader) {
    Split split;
    Walk walk = {.reader = reader};
    Row *row = &walk.row;
    row_parse(reader, reader_split(reader, reader->start, &split), row);
    walk.first_address = row->address;
    walk.is_narrow = row->is_narrow;
    walk.is_marked = row->is_marked;
    for (int number = 1; number <= reader->ledger.count; number++) {
        const Line *line = reader_split(reader, number, &split);
        if (line->count == 0) {
            continue;
        }
        if (is_label(&walk, line)) {
            walk.labels[walk.label_count++] = number;
            continue;
        }
        Look look = look_of(reader, line);
        bool is_row = row_parse(reader, line, row);
        if (is_row && belongs(&walk, line, look)) {
            if (!put_row(&walk, line)) {
                return false;
            }
            number = walk.last_row;
        } else if ((is_row && row->is_narrow == walk.is_narrow && !pass_row(&walk, line, look)) ||
                   !pass_line(&walk, line, look)) {
            return false;
        }
        walk.above = number;
    }
    return true;
}

/* Listings whose lines begin with an address. */
#include "listing/readers.h"

#include "listing/row.h"

#include <string.h>

static const Layout LAYOUTS[ADDRESSED_LAYOUTS] = {
    {SINGLE, COMMAND, "steps"},
    {SINGLE, CODE, "hex"},
    {SINGLE, CODE_COMMAND, "pmk"},
    {SINGLE, COMMAND_CODE, "columns"},
    {SINGLE, DASH_COMMAND, "steps"},
    {ROW, COMMAND, "table"},
    {ROW, CODE, "hex"},
    {COLUMNS, COMMAND, "numbered"},
    {COLUMNS, CODE, "hex"},
    {COLUMNS, CODE_COMMAND, "columns"},
    {COLUMNS, COMMAND_CODE, "columns"},
};

enum { IN_SEQUENCE = 2 };

/* Lines whose addresses follow one another. */
typedef struct {
    int first, last; /* indices of lines */
    int start;       /* its first step */
    int previous, next_down, next;
    int steps, score, in_sequence;
    bool is_narrow; /* its first address has one digit */
    bool has_flow;
} Chain;

static bool is_due(const Chain *chain, const Row *row) {
    return row->first == chain->next || row->first == chain->next_down;
}

static bool is_continued(const Row *row, int index) {
    const Source *source = row->source;
    int step = index + 1 < source->count ? key_step(source->lines[index + 1].line.tokens->key) : -1;
    return step == row->next || step == row->next_down;
}

/* An address whose step was left out does not part a program. */
static bool is_next_line(const Chain *chain, const Source *source, int index) {
    int between = index - chain->last - 1;
    for (int i = 0; i < between; i++) {
        const Line *line = &source->lines[chain->last + 1 + i].line;
        if (line->count > 1 || key_step(line->tokens->key) != chain->next + i) {
            return false;
        }
    }
    return true;
}

static bool joins(const Chain *chain, const Row *row, int index) {
    if (chain->first < 0 || (chain->steps == 0 && row->first <= chain->previous)) {
        return false;
    }
    bool touches =
        is_next_line(chain, row->source, index) && !row->source->lines[index].after_blank;
    if (row->is_narrow && !chain->is_narrow && !touches) {
        return false; /* the items of the instructions */
    }
    if (row->unknown) {
        bool is_step_like = row->line->count <= 4 || row->count > 0 || is_continued(row, index);
        return is_due(chain, row) ? touches || is_step_like
                                  : touches && !row->is_narrow && is_continued(row, index);
    }
    if (is_due(chain, row)) {
        return true;
    }
    if (row->is_narrow && chain->previous >= TABLE_WIDTH) {
        return false;
    }
    return touches ||
           (row->first > chain->previous && (is_continued(row, index) || row->count > 2));
}

static void extend(Chain *chain, const Row *row, int index) {
    bool is_first = chain->first == index;
    if (is_due(chain, row)) {
        chain->in_sequence += !is_first;
        chain->score += is_first ? 0 : IN_SEQUENCE;
    } else if (is_first || row->is_narrow || row->first <= chain->previous ||
               row->first > chain->next + TABLE_WIDTH) {
        /* A short leap is a lost step, and does not speak against the layout. */
        chain->score -= IN_SEQUENCE;
    }
    chain->is_narrow = is_first ? row->is_narrow : chain->is_narrow;
    for (int i = 0; i < row->count; i++) {
        chain->has_flow |= cell_is_flow(&row->cells[i]);
    }
    chain->last = index;
    chain->previous = row->first;
    chain->steps += row->count;
    chain->score += row->unknown && row->count == 0 ? -1 : row->score;
    chain->score -= row->unknown && row->layout->span == ROW ? IN_SEQUENCE : 0;
    chain->next = row->unknown ? row->first + (row->layout->span == SINGLE ? 1 : 10) : row->next;
    chain->next_down = row->unknown ? row->first + 1 : row->next_down;
}

static void rank(const Chain *chain, Chain *best, Chain *rival) {
    if (chain->steps > 0 && (best->steps == 0 || chain->score > best->score)) {
        *rival = *best;
        *best = *chain;
    } else if (chain->steps > rival->steps) {
        *rival = *chain;
    }
}

static void find_chains(Row *row, Chain *best, Chain *rival) {
    Chain chain = {.first = -1};
    for (int index = 0; index < row->source->count; index++) {
        if (!row_read(row, index, chain.next)) {
            continue;
        }
        if (!joins(&chain, row, index)) {
            if (row->unknown && row->first != 0) {
                continue;
            }
            rank(&chain, best, rival);
            chain = (Chain){.first = index, .start = row->first};
        }
        extend(&chain, row, index);
    }
    rank(&chain, best, rival);
}

static void put_row(Draft *draft, const Row *row, int index) {
    const Source *source = draft->source;
    int label = index;
    while (label > 0 && source->lines[label - 1].line.count == 1 &&
           (source_is_label(source, &source->lines[label - 1]) ||
            (source->lines[label - 1].label >= 0 && row->layout->order == CODE_COMMAND))) {
        label--;
    }
    for (; label < index; label++) {
        draft_put_label(draft, row->first, &source->lines[label]);
    }
    for (int i = 0; i < row->count; i++) {
        /* The address A5 reads step 00 again, and a listing may show that. */
        int twin = row->steps[i] - CALC_MAX_STEPS;
        if (twin < 0 || draft->cells[twin].command != row->cells[i].command) {
            draft_put(draft, row->steps[i], row->cells[i], row->line);
        }
    }
    if (row->unknown) {
        draft_fail_word(draft, row->line->number, row->unknown);
    }
}

/* "03С/П" just below step 02 is a step that has gone wrong, and no text. */
static void refuse_broken_tail(Draft *draft, const Chain *chain) {
    const Source *source = draft->source;
    if (chain->last + 1 == source->count || source->lines[chain->last + 1].after_blank) {
        return;
    }
    const Line *line = &source->lines[chain->last + 1].line;
    const char *key = line->tokens->key;
    if (strlen(key) > 2 && key_step((char[]){key[0], key[1], '\0'}) == chain->next &&
        mnemonics_has_near(source->mnemonics, key + 2) && key_number(key) < 0) {
        draft_fail_word(draft, line->number, line->tokens);
    }
}

/* A column of commands is no column of remarks, but a layout that was not understood. */
static void warn_of_dropped_commands(Draft *draft, const Chain *chain) {
    int dropped = 0;
    for (int step = 0; step < draft->listing.program.length; step++) {
        dropped += draft->cells[step].has_command_in_remark;
    }
    if (dropped * 2 > chain->steps) {
        listing_warn(&draft->listing, draft->first_line,
                     N_("the commands in the later columns were taken for remarks"));
    }
}

void read_addressed(Draft *draft, int layout) {
    const Source *source = draft->source;
    Row row = {.source = source, .layout = &LAYOUTS[layout]};
    Chain best = {0}, rival = {0};
    find_chains(&row, &best, &rival);
    if (best.steps == 0) {
        return;
    }
    Chain chain = {.first = best.first};
    for (int index = best.first; index <= best.last; index++) {
        if (row_read(&row, index, chain.next) &&
            (index == best.first || joins(&chain, &row, index))) {
            put_row(draft, &row, index);
            extend(&chain, &row, index);
        }
    }
    refuse_broken_tail(draft, &best);
    warn_of_dropped_commands(draft, &best);
    draft->listing.format = row.layout->format;
    draft->score = (int)max_int(best.score, 1);
    bool is_checked = row.layout->order == CODE_COMMAND || row.layout->order == COMMAND_CODE;
    draft->is_weak = row.layout->span == SINGLE && !is_checked && best.in_sequence == 1;
    bool is_tail = rival.start >= best.next && rival.start <= best.next + TABLE_WIDTH;
    if (rival.steps > 2 || (rival.steps > 0 && is_tail)) {
        bool is_whole = rival.start == 0 && rival.in_sequence > 0 &&
                        rival.steps * 4 >= best.steps && (rival.has_flow || !best.has_flow);
        draft_note_rival(draft, source->lines[rival.first].line.number, is_whole);
    }
    draft_warn_neighbour(draft, best.first - 1);
    draft_warn_neighbour(draft, best.last + 1);
}

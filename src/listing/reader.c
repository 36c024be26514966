#include "listing/reader.h"

#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <stdio.h>
#include <string.h>

static int code_at(const Reader *reader, const Line *line, int at) {
    return at < line->count ? names_find(reader->lexicon.names, line->tokens[at].key) : NO_VALUE;
}

/* The tokens that "F ПРГ" or "FПРГ" takes at `at`, or 0. */
static int match_shifted(const Line *line, int at, const char *name) {
    const Token *token = &line->tokens[at];
    if (at >= line->count || token->key[0] != 'F') {
        return 0;
    }
    if (token->key[1]) {
        return utf8_alike(token->key + 1, name);
    }
    return at + 1 < line->count && utf8_alike(token[1].key, name) ? 2 : 0;
}

/* frame := caption? (В/О? F ПРГ)? … (F АВТ В/О? С/П?)? */
static void leave_out_frame(const Reader *reader, Line *line) {
    int at =
        line->count > 2 && token_ends_in_colon(line->tokens) &&
        token_is_among(line->tokens, "программа листинг код коды program listing code codes") &&
        !lexicon_is_prose(&reader->lexicon, line->tokens + 1);
    int returns = code_at(reader, line, at) == OP_RETURN;
    int used = match_shifted(line, at + returns, "ПРГ");
    at += used ? returns + used : 0;
    line->tokens += at;
    line->count -= at;
    for (at = (int)max_int(line->count - 4, 0); at < line->count; at++) {
        int end = at + match_shifted(line, at, "АВТ");
        if (end > at) {
            end += code_at(reader, line, end) == OP_RETURN;
            end += code_at(reader, line, end) == OP_STOP;
            line->count = end == line->count ? at : line->count;
        }
    }
}

/* Whether the tokens before `at` are a command that lacks only its register. */
static bool takes_register(const Reader *reader, const Line *line, int at) {
    enum { WORDS_MAX = 4 };
    for (int count = 1; count <= at && count <= WORDS_MAX; count++) {
        char stem[KEY_SIZE], key[KEY_SIZE + 1];
        if (token_join(line->tokens + at - count, count, stem)) {
            snprintf(key, sizeof key, "%s0", stem);
            int code = names_find(reader->lexicon.names, key);
            if (code >= 0 && opcode_info((uint8_t)code)->use != USE_NONE) {
                return true;
            }
        }
    }
    return false;
}

/* There a register's name has the key of its digit. */
static void know_registers(const Reader *reader, Line *line) {
    for (int at = 1; at < line->count; at++) {
        Token *token = &line->tokens[at];
        for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
            const char *name = reader->registers.names[i];
            if (*name && alike_span(token->text, token->size, name) &&
                takes_register(reader, line, at)) {
                snprintf(token->key, KEY_SIZE, "%X", i);
            }
        }
    }
}

const Line *reader_split(const Reader *reader, int number, Split *split) {
    const char *text = number <= reader->ledger.count ? reader->ledger.lines[number].text : "";
    Line *line = &split->line;
    *line =
        (Line){.text = text, .end = text + strlen(text), .number = number, .tokens = split->tokens};
    if (number <= reader->ledger.count && reader->ledger.lines[number].claim != CLAIM_FIELD) {
        line_split(line, reader->syntax);
    }
    if (line->count < LINE_TOKENS) {
        leave_out_frame(reader, line);
    }
    if (reader->version >= 2) {
        know_registers(reader, line);
    }
    return line;
}

const Line *reader_split_next(const Reader *reader, int number, Split *split) {
    for (int labels = 0;;) {
        const Line *line = reader_split(reader, ++number, split);
        bool is_label = line->count == 1 && (token_ends_in_colon(line->tokens) ||
                                             (reader->version > 0 && line->tokens->mark == ':'));
        if (number > reader->ledger.count ||
            (line->count > 0 && (!is_label || ++labels > READER_LABELS_IN_A_ROW))) {
            return line;
        }
    }
}

bool reader_touches(const Reader *reader, int above, int number) {
    int blanks = 0;
    for (int line = above + 1; line < number && blanks <= reader->is_spaced; line++) {
        blanks = reader->ledger.lines[line].claim == CLAIM_BLANK ? blanks + 1 : 0;
    }
    return above > 0 && blanks <= reader->is_spaced;
}

/* The key of "name:", or of Semico's "A2:", which looks like the address 102. */
static bool fold_label(const Reader *reader, const Token *token, char key[KEY_SIZE]) {
    bool is_short = token->mark == ':' && token->key[0] == 'A';
    if (!is_short &&
        (!token_ends_in_colon(token) || names_find(reader->lexicon.names, token->key) >= 0)) {
        return false;
    }
    name_fold(token->text, token->size - !is_short, key);
    return true;
}

int reader_label_of(const Reader *reader, const Line *line) {
    char key[KEY_SIZE];
    return line->count > 0 && fold_label(reader, line->tokens, key)
               ? lexicon_label(&reader->lexicon, key)
               : NO_VALUE;
}

bool reader_is_label(const Reader *reader, const Line *line) {
    int label = reader_label_of(reader, line);
    return label >= 0 &&
           (reader->lexicon.labels[label].is_used || reader->version > 0 ||
            (*line->tokens->text >= 'a' && *line->tokens->text <= 'z' &&
             (line->count == 1 || !lexicon_is_prose(&reader->lexicon, line->tokens + 1))));
}

bool reader_put_label(Reader *reader, const Line *line, int step) {
    const Token *token = line->tokens;
    PlacedLabel *label = &reader->labels[reader_label_of(reader, line)];
    int size = token->size - !token->mark;
    if (label->line) {
        return fail(reader->error, line->number, N_("the label '%s' is given twice"), label->name);
    }
    *label = (PlacedLabel){.step = step, .line = line->number};
    utf8_copy_span(label->name, sizeof label->name, token->text, token->text + size);
    if (size >= LISTING_NAME_SIZE) {
        listing_warn(reader->listing, line->number, N_("the long label is kept as '%s'"),
                     label->name);
    }
    ledger_claim(&reader->ledger, line->number, CLAIM_CONTENT);
    reader->first_line = reader->first_line ? reader->first_line : line->number;
    return true;
}

static void mark_used_labels(Reader *reader, const Line *line, bool *after_jump) {
    Lexicon *lexicon = &reader->lexicon;
    for (int at = 0; at < line->count;) {
        const Token *token = &line->tokens[at];
        bool is_value = token->key[0] == '&';
        int label =
            *after_jump || is_value ? lexicon_label(lexicon, token->key + is_value) : NO_VALUE;
        int code = 0;
        int used = mnemonics_match(lexicon->names, token, line->count - at, JOIN_IF_NEEDED, &code);
        if (label >= 0) {
            lexicon->labels[label].is_used = true;
        }
        if (key_code(token->key) < 0 || label >= 0) {
            *after_jump = label < 0 && used > 0 && opcode_info((uint8_t)code)->takes_address;
        }
        at += used ? used : 1;
    }
}

void reader_find_labels(Reader *reader) {
    Lexicon *lexicon = &reader->lexicon;
    Split split;
    for (int number = 1; number <= reader->ledger.count; number++) {
        if (!strchr(reader->ledger.lines[number].text, ':')) {
            continue;
        }
        const Line *line = reader_split(reader, number, &split);
        char key[KEY_SIZE];
        if (line->count > 0 && fold_label(reader, line->tokens, key) &&
            lexicon_label(lexicon, key) < 0 && lexicon->label_count < LEXICON_LABELS) {
            memcpy(lexicon->labels[lexicon->label_count++].key, key, KEY_SIZE);
        }
    }
    bool after_jump = false;
    for (int number = 1; number <= reader->ledger.count && lexicon->label_count > 0; number++) {
        mark_used_labels(reader, reader_split(reader, number, &split), &after_jump);
    }
}

const ListingCell *reader_cell(const Reader *reader, int step) {
    bool is_given = step >= 0 && step < reader->length && reader->cells[step].kind != CELL_EMPTY;
    return is_given ? &reader->cells[step] : NULL;
}

bool reader_put(Reader *reader, int step, ListingCell cell, int line) {
    if (step >= ASSEMBLY_STEPS_MAX) {
        return fail(reader->error, line, N_("the program is too long: no model has over %d steps"),
                    CALC_MAX_STEPS);
    }
    if (reader_cell(reader, step)) {
        return fail(reader->error, line, N_("step %02d is given twice, first in line %d"), step,
                    reader->cells[step].line);
    }
    reader->cells = memory_reserve(reader->cells, &reader->capacity, step + 1, sizeof cell);
    for (; reader->length <= step; reader->length++) {
        reader->cells[reader->length] = (ListingCell){0};
    }
    cell.line = line;
    reader->cells[step] = cell;
    reader->has_flow |= cell_is_flow(&cell);
    for (const char *at = cell.text; cell.kind == CELL_MNEMONIC && at && at < cell.end; at++) {
        if (*at & 0x80) {
            reader->russian_steps++;
            break;
        }
    }
    reader->first_line = reader->first_line ? reader->first_line : line;
    ledger_claim(&reader->ledger, line, CLAIM_CONTENT);
    return true;
}

bool reader_fail_word(const Reader *reader, const Line *line, int at) {
    const Token *token = &line->tokens[at];
    const Names *names = reader->lexicon.names;
    /* In "К круг" the fault is of the two words together. */
    bool is_prefix =
        token_is_among(token, "К П ИП") && at + 1 < line->count && token[1].gap == GAP_SPACE;
    char key[KEY_SIZE];
    if (!token_join(token, 1 + is_prefix, key)) {
        token_join(token, 1, key);
    }
    Quote word = tokens_quote(token, 1 + is_prefix);
    if (token->mark || names_find(names, key) >= 0 || key_step(key) >= 0) {
        return fail(reader->error, line->number,
                    N_("'%s' does not fit the layout of the other lines"), word.text);
    }
    if (strlen(key) == 3 && key_number(key) >= 100 && key_number(key) <= UINT8_MAX) {
        return fail(reader->error, line->number,
                    N_("unknown command '%s'; if it is a code in decimal, write it as %02Xh"),
                    word.text, key_number(key));
    }
    Text nearest = {0};
    names_nearest(names, key, &nearest);
    if (strchr(key, '?') && key[0] != '#') {
        fail(reader->error, line->number,
             N_("unknown command '%s', which may have lost a sign when the file was saved in an "
                "old encoding; the nearest: %s"),
             word.text, text_string(&nearest));
    } else {
        fail(reader->error, line->number, N_("unknown command '%s'; the nearest: %s"), word.text,
             text_string(&nearest));
    }
    text_free(&nearest);
    return false;
}

bool reader_fail_foreign(const Reader *reader, const Line *line, int at) {
    return fail(reader->error, line->number, N_("'%s' is not a command of the Б3-34 or the МК-61"),
                tokens_quote(line->tokens + at, line->count - at).text);
}

bool reader_fail_doubt(const Reader *reader, int line) {
    return fail(reader->error, line,
                N_("'%s' has two readings, a part of the program and a note; write it like the "
                   "other steps, or put # before it"),
                excerpt(reader->ledger.lines[line].text).text);
}

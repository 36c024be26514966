#include "listing/draft.h"

#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <ctype.h>
#include <stddef.h>
#include <string.h>

enum { QUOTE_SIZE = 64 };

void draft_init(Draft *draft, const Source *source, const char *format, Lang lang) {
    memset(draft, 0, offsetof(Draft, listing));
    draft->source = source;
    draft->error.lang = lang;
    listing_init(&draft->listing, lang);
    draft->listing.format = format;
}

bool draft_fail(Draft *draft, int line, const char *format, ...) {
    if (!draft->has_failed) {
        Text message = {0};
        va_list arguments;
        va_start(arguments, format);
        text_vprintf(&message, tr(draft->error.lang, format), arguments);
        va_end(arguments);
        fail(&draft->error, line, "%s", text_string(&message));
        text_free(&message);
        draft->has_failed = true;
    }
    return false;
}

bool draft_fail_word(Draft *draft, int line, const Token *token) {
    if (!draft->has_failed) {
        draft->has_failed = true;
        draft->unknown = token;
        draft->error.line = line;
    }
    return false;
}

bool draft_fail_foreign(Draft *draft, const Line *line, const Token *token) {
    const Token *last = &line->tokens[line->count - 1];
    char words[QUOTE_SIZE];
    utf8_copy_span(words, sizeof words, token->text, last->text + last->size);
    return draft_fail(draft, line->number, N_("'%s' is not a command of the Б3-34 or the МК-61"),
                      words);
}

bool draft_put(Draft *draft, int step, Cell cell, const Line *line) {
    if (step >= CALC_MAX_STEPS) {
        return draft_fail(draft, line->number,
                          N_("the program is too long: no model has over %d steps"),
                          CALC_MAX_STEPS);
    }
    if (draft->cells[step].kind != CELL_EMPTY) {
        return draft_fail(draft, line->number, N_("step %02d is given twice, first in line %d"),
                          step, draft->cells[step].line);
    }
    cell.line = line->number;
    draft->cells[step] = cell;
    draft->has_flow |= cell_is_flow(&cell);
    draft->listing.program.length = (int)max_int(draft->listing.program.length, step + 1);
    draft->first_line = draft->first_line ? draft->first_line : line->number;
    draft->last_line = line->number;
    return true;
}

void draft_put_label(Draft *draft, int step, const SourceLine *line) {
    const Token *token = line->line.tokens;
    char name[QUOTE_SIZE];
    utf8_copy_span(name, sizeof name, token->text, token->text + token->size - !token->mark);
    if (draft->label_steps[line->label]) {
        draft_fail(draft, line->line.number, N_("the label '%s' is given twice"), name);
    }
    draft->label_steps[line->label] = step + 1;
    draft->first_line = draft->first_line ? draft->first_line : line->line.number;
    if (step < CALC_MAX_STEPS) {
        utf8_copy(draft->listing.steps[step].label, sizeof draft->listing.steps->label, name);
    }
}

/* Whether a line has an address, or is a third commands, or two thirds codes. */
static bool is_like_steps(const Source *source, const Line *line) {
    int commands = 0, codes = 0;
    for (int at = 0; at < line->count;) {
        const Token *token = &line->tokens[at];
        int code = 0;
        int used =
            mnemonics_match(source->mnemonics, token, line->count - at, JOIN_IF_NEEDED, &code);
        commands += code > 9 ? used : 0;
        codes += key_code(token->key) >= 0;
        at += used ? used : 1;
    }
    return line->tokens->mark == ':' || commands * 3 >= line->count || codes * 3 >= line->count * 2;
}

void draft_warn_neighbour(Draft *draft, int index) {
    const Source *source = draft->source;
    if (index < 0 || index >= source->count ||
        (source->lines[index].label >= 0 && token_is_wordy(source->lines[index].line.tokens))) {
        return;
    }
    const Line *line = &source->lines[index].line;
    bool touches = line->number == draft->first_line - 1 || line->number == draft->last_line + 1;
    if (touches && is_like_steps(source, line)) {
        draft_note_rival(draft, line->number, false);
    }
}

void draft_note_rival(Draft *draft, int line, bool may_be_program) {
    if (may_be_program) {
        draft_fail(draft, line,
                   N_("there are two programs here, from line %d and from line %d: give each its "
                      "own file, or for the book use 'eggog import'"),
                   (int)min_int(line, draft->first_line), (int)max_int(line, draft->first_line));
    } else {
        listing_warn(&draft->listing, line,
                     N_("this line was taken for text, not for a part of the program"));
    }
}

static int operand_of(Draft *draft, const Cell *cell, const char *written) {
    if (cell->label >= 0 && draft->label_steps[cell->label]) {
        return address_from_step(draft->label_steps[cell->label] - 1);
    }
    /* To Semico's compiler A2 is a label, and never step 102. */
    bool is_lost_label = draft->source->kind == SOURCE_SEMICO && isalpha((unsigned char)*written);
    if (is_lost_label || (cell->operand < 0 && cell->kind != CELL_MNEMONIC)) {
        draft_fail(draft, cell->line, N_("'%s' is not an address or a label of this program"),
                   written);
    }
    return cell->operand >= 0 ? cell->operand : cell->command;
}

static int command_of(Draft *draft, const Cell *cell, const char *written) {
    const char *name = cell->command >= 0 ? opcode_info(cell->command)->name : NULL;
    bool is_checked = cell->code >= 0;
    if (cell->kind == CELL_ADDRESS && !(is_checked && cell->code == cell->operand)) {
        draft_fail(draft, cell->line, N_("'%s' is not a command, and no jump comes before it"),
                   written);
    } else if (cell->kind != CELL_MNEMONIC && cell->kind != CELL_CODE && name && !is_checked) {
        listing_warn(&draft->listing, cell->line, N_("'%s' was read as %s, the code %02X"), written,
                     name, cell->command);
    }
    return cell->command >= 0 ? cell->command : cell->operand;
}

static void finish_step(Draft *draft, int step, bool is_operand) {
    const Cell *cell = &draft->cells[step];
    ListingStep *about = &draft->listing.steps[step];
    char written[QUOTE_SIZE] = "";
    if (cell->text) {
        utf8_copy_span(written, sizeof written, cell->text, cell->end);
    }
    int code = is_operand ? operand_of(draft, cell, written) : command_of(draft, cell, written);
    /* The display shows F as a blank, so 0F is printed "0". */
    bool agrees = cell->code == code || (code == OP_LAST_X && cell->code == 0);
    if (cell->code >= 0 && !agrees) {
        const char *name = opcode_info(cell->code)->name;
        draft_fail(draft, cell->line,
                   N_("step %02d has two readings: '%s' is the code %02X, but the code given is "
                      "%02X (%s)"),
                   step, written, code, cell->code, name ? name : "?");
    }
    draft->listing.program.code[step] = code;
    about->line = cell->line;
    about->has_arrow = cell->has_arrow && !is_operand;
    if (cell->comment) {
        char comment[sizeof about->comment];
        utf8_copy_span(comment, sizeof comment, cell->comment, cell->comment_end);
        utf8_copy(about->comment, sizeof about->comment, trim(comment));
    }
}

/* Whether the cells from `step` on are a piece of their own, such as a subroutine placed apart. */
static bool is_apart(const Draft *draft, int gap, int step) {
    const uint8_t *code = draft->listing.program.code;
    int last = code[gap - 1];
    bool leaves = last == OP_RETURN || last == OP_STOP || last >> 4 == OP_K_GOTO >> 4 ||
                  (gap >= 2 && code[gap - 2] == OP_GOTO);
    for (int i = 0; leaves && i + 1 < gap; i++) {
        if (opcode_info(code[i])->takes_address && address_to_step(code[i + 1]) == step) {
            return true;
        }
    }
    return leaves && step - gap > 10;
}

/* Returns the first step after the gap. */
static int cross_gap(Draft *draft, int gap) {
    int step = gap;
    while (draft->cells[step].kind == CELL_EMPTY) {
        step++;
    }
    int line = draft->cells[step].line;
    if (gap == 0 && step == 1) {
        listing_warn(&draft->listing, line,
                     N_("the steps are numbered from 01, so step 00 is left empty"));
    } else if (gap == 0 || draft->source->kind == SOURCE_SEMICO || is_apart(draft, gap, step)) {
        listing_warn(&draft->listing, line, N_("steps %02d to %02d are not given, and hold 00"),
                     gap, step - 1);
    } else {
        draft_fail(draft, line, N_("step %02d is missing: after %02d comes %02d"), gap, gap - 1,
                   step);
    }
    return step;
}

static void explain_unknown(Draft *draft) {
    const Token *token = draft->unknown;
    char word[QUOTE_SIZE];
    Text names = {0};
    /* In "К круг" the fault is of the two words together. */
    const Source *source = draft->source;
    bool is_prefix = (token_is(token, "K") || token_is(token, "П") || token_is(token, "ИП")) &&
                     token + 1 < source->tokens + source->token_count && token[1].gap == GAP_SPACE;
    char key[KEY_SIZE];
    if (!token_join(token, 1 + is_prefix, key)) {
        token_join(token, 1, key);
    }
    mnemonics_nearest(source->mnemonics, key, &names);
    utf8_copy_span(word, sizeof word, token->text, token[is_prefix].text + token[is_prefix].size);
    if (token->mark || mnemonics_find(source->mnemonics, key) >= 0) {
        fail(&draft->error, draft->error.line,
             N_("'%s' does not fit the layout of the other lines"), word);
    } else if (strlen(key) == 3 && key_number(key) >= 100 && key_number(key) <= UINT8_MAX) {
        fail(&draft->error, draft->error.line,
             N_("unknown command '%s'; if it is a code in decimal, write it as %02Xh"), word,
             key_number(key));
    } else if (strchr(key, '?') && key[0] != '#') {
        fail(&draft->error, draft->error.line,
             N_("unknown command '%s', which may have lost a sign when the file was saved in an "
                "old encoding; the nearest: %s"),
             word, text_string(&names));
    } else {
        fail(&draft->error, draft->error.line, N_("unknown command '%s'; the nearest: %s"), word,
             text_string(&names));
    }
    text_free(&names);
    draft->unknown = NULL;
}

bool draft_finish(Draft *draft) {
    Listing *listing = &draft->listing;
    bool is_operand = false;
    for (int step = 0; step < listing->program.length && !draft->has_failed; step++) {
        if (draft->cells[step].kind == CELL_EMPTY) {
            step = cross_gap(draft, step);
            is_operand = false;
        }
        finish_step(draft, step, is_operand);
        is_operand = !is_operand && opcode_info(listing->program.code[step])->takes_address;
    }
    if (draft->unknown) {
        explain_unknown(draft);
    }
    if (is_operand && listing->program.length < CALC_MAX_STEPS) {
        const Cell *last = &draft->cells[listing->program.length++ - 1];
        if (last->kind == CELL_MNEMONIC) {
            listing_warn(listing, last->line, N_("the last jump has no address, so it goes to 00"));
        }
    }
    return !draft->has_failed;
}

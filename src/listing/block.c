#include "listing/block.h"

#include "base/utf8.h"
#include "calc/opcode.h"

#include <ctype.h>
#include <stdlib.h>

enum { KEYS_LINE_MAX = 6, FULL_ROW = 5 };

static int count_words(const Source *source, const Line *line) {
    int words = 0;
    for (int i = 0; i < line->count; i++) {
        const Token *token = &line->tokens[i];
        words += token_is_wordy(token) && mnemonics_find(source->mnemonics, token->key) < 0;
    }
    return words;
}

static bool is_heading(const Line *line) {
    const Token *last = &line->tokens[line->count - 1];
    return last->size > 1 && last->text[last->size - 1] == ':';
}

static bool is_steps(const Verdict *verdict) {
    return verdict->score > 0 && !verdict->unknown;
}

/* "5 В/О С/П" beside a program tells how to run it. */
static bool is_key_line(const Source *source, const Line *line) {
    for (int i = 1; i < line->count && line->count <= KEYS_LINE_MAX; i++) {
        if (mnemonics_find(source->mnemonics, line->tokens[i - 1].key) == OP_RETURN &&
            mnemonics_find(source->mnemonics, line->tokens[i].key) == OP_STOP &&
            line->tokens[i].gap == GAP_SPACE) {
            return true;
        }
    }
    return false;
}

/* Whether a line that is steps but for its first word goes on with the program. */
static bool opens_with_slip(const Source *source, const Verdict *verdicts, int index) {
    const SourceLine *line = &source->lines[index];
    if (verdicts[index].known + 1 != line->line.count || verdicts[index].score == 0 ||
        is_key_line(source, &line->line)) {
        return false;
    }
    bool is_below = index > 0 && !line->after_blank && is_steps(&verdicts[index - 1]);
    bool is_above = index + 1 < source->count && is_steps(&verdicts[index + 1]);
    return is_below || source->count == 1 ||
           (is_above && source_may_be_command(source, line->line.tokens));
}

/* "П0 - the height" */
static bool is_legend(const Source *source, const Line *line) {
    return line->count > 2 && token_is(&line->tokens[1], "-") && token_is_wordy(&line->tokens[2]) &&
           !source_may_be_command(source, &line->tokens[2]);
}

/* "2. В/О С/П" */
static bool is_list_item(const Line *line) {
    const Token *number = line->tokens;
    return line->count > 1 && number->mark && number->mark != ':' && number->size == 1 &&
           number[1].gap != GAP_NONE;
}

/* "| 1 | 7 | 8 |" is a table of results. */
static bool is_ruled_digits(const Line *line) {
    bool is_digits = *line->text == '|' && line->count > 1;
    for (int i = 0; is_digits && i < line->count; i++) {
        is_digits = line->tokens[i].size == 1 && key_number(line->tokens[i].key) >= 0;
    }
    return is_digits;
}

static bool is_model(const Line *line) {
    Model model;
    return line->count == 1 && model_parse(line->tokens->key, &model);
}

/* Whether a line reads as a sentence, and not as steps with a slip among them. */
static bool is_text(const Source *source, const Verdict *verdicts, int index) {
    const Line *line = &source->lines[index].line;
    const Verdict *verdict = &verdicts[index];
    if (!verdict->unknown) {
        return is_ruled_digits(line);
    }
    if (is_heading(line) || is_list_item(line) ||
        (verdict->unknown == line->tokens && source->lines[index].label >= 0)) {
        return true;
    }
    if (verdict->score >= FULL_ROW && verdict->known * 4 >= line->count * 3) {
        return false;
    }
    if (is_legend(source, line) || is_model(line)) {
        return true;
    }
    int words = count_words(source, line);
    bool opens_with_word = verdict->unknown == line->tokens && token_is_wordy(line->tokens) &&
                           !opens_with_slip(source, verdicts, index);
    return words >= 2 || (opens_with_word && line->count > 1 && line->tokens[1].gap != GAP_CELL) ||
           (line->count > 2 && verdict->known * 2 < line->count);
}

/* A line between lines of steps is one of them, unless it is plainly a heading or a sentence. */
static bool parts_blocks(const Source *source, const Verdict *verdicts, int index) {
    const SourceLine *line = &source->lines[index];
    bool is_inside = index > 0 && index + 1 < source->count && !line->after_blank &&
                     !line[1].after_blank && is_steps(&verdicts[index - 1]) &&
                     is_steps(&verdicts[index + 1]);
    return is_text(source, verdicts, index) &&
           (!is_inside || is_heading(&line->line) || count_words(source, &line->line) > 2);
}

static bool is_capitalised(const Token *token) {
    const char *cursor = token->text;
    uint32_t first = utf8_next(&cursor), second = utf8_next(&cursor), third = utf8_next(&cursor);
    return first == utf8_upper(first) && second != utf8_upper(second) && third != utf8_upper(third);
}

/* Whether the line at an end of a block is no part of the program. `inner` is beside it. */
static bool is_outside(Draft *draft, const Verdict *verdicts, int index, int inner) {
    const Source *source = draft->source;
    const Line *line = &source->lines[index].line;
    const Verdict *verdict = &verdicts[index];
    bool is_apart = source->lines[max_int(index, inner)].after_blank;
    bool is_above = index < inner;
    bool is_by_row = verdicts[inner].known > 3;
    if (is_key_line(source, line)) {
        draft_note_rival(draft, line->number, false);
        return true;
    }
    bool is_number =
        line->count == 1 && line->tokens->size > 1 && key_number(line->tokens->key) > 9;
    if (is_number && is_above && is_apart && is_by_row) {
        draft_note_rival(draft, line->number, false);
        return true;
    }
    if (verdict->score > 0 || (!verdict->unknown && verdict->numbers == 0)) {
        return verdict->unknown && is_apart && verdict->known * 2 <= line->count;
    }
    if (is_above && (is_apart || is_by_row)) {
        return true;
    }
    const Token *unknown = verdict->unknown;
    bool is_word = unknown && (token_is_wordy(unknown) || is_capitalised(unknown)) &&
                   !source_may_be_command(source, unknown);
    if (is_apart || (is_word && is_above)) {
        draft_note_rival(draft, line->number, false);
        return true;
    }
    return false;
}

static bool has_bullet(const Line *line) {
    return line->count > 2 && token_is(line->tokens, "-") && line->tokens[1].gap == GAP_SPACE;
}

/* "9,81 П4 2250 П5": numbers, each with the register that it goes into. */
static bool is_setting(const Source *source, const Line *line) {
    bool has_number = false;
    for (int at = has_bullet(line); at < line->count;) {
        const Token *token = &line->tokens[at];
        int code = NO_VALUE;
        int used =
            mnemonics_match(source->mnemonics, token, line->count - at, JOIN_IF_NEEDED, &code);
        if (code >> 4 == OP_STORE >> 4 && has_number) {
            has_number = false;
        } else if (isdigit((unsigned char)token->key[0]) && code <= OP_EXPONENT) {
            has_number = true;
        } else if (!has_number || (code != OP_NEGATE && code != OP_EXPONENT)) {
            return false;
        }
        at += used ? used : 1;
    }
    return !has_number;
}

/* Leaves out the paragraph at one end of a block if it fills the registers. A program would give
 * its numbers a digit at a time. */
static bool trim_settings(Draft *draft, const Verdict *verdicts, Block *block, bool is_above) {
    const Source *source = draft->source;
    int way = is_above ? 1 : -1, *edge = is_above ? &block->first : &block->last;
    int numbers = 0, bullets = 0;
    for (int index = *edge; index + way >= block->first && index + way <= block->last &&
                            abs(index - *edge) < PROGRAM_VALUES;
         index += way) {
        const Line *line = &source->lines[index].line;
        if (!is_setting(source, line) && !is_key_line(source, line)) {
            break;
        }
        numbers += verdicts[index].numbers + (verdicts[index].unknown != NULL);
        bullets += has_bullet(line);
        if (source->lines[index + is_above].after_blank && (numbers > 0 || bullets > 1)) {
            draft_note_rival(draft, source->lines[min_int(index, *edge)].line.number, false);
            *edge = index + way;
            return true;
        }
    }
    return false;
}

static void trim(Draft *draft, const Verdict *verdicts, Block *block) {
    while (block->first < block->last) {
        if (trim_settings(draft, verdicts, block, true) ||
            trim_settings(draft, verdicts, block, false)) {
            continue;
        }
        if (is_outside(draft, verdicts, block->first, block->first + 1)) {
            block->first++;
        } else if (is_outside(draft, verdicts, block->last, block->last - 1)) {
            block->last--;
        } else {
            break;
        }
    }
}

typedef struct {
    Block block;
    int score;
    bool has_flow;
} Run;

static void find_runs(const Source *source, const Verdict *verdicts, Run *best, Run *rival) {
    Run run = {0};
    for (int index = 0; index <= source->count; index++) {
        if (index < source->count && !parts_blocks(source, verdicts, index)) {
            run.score += verdicts[index].score;
            run.has_flow |=
                verdicts[index].has_flow && !is_key_line(source, &source->lines[index].line);
            continue;
        }
        run.block.last = index - 1;
        if (run.score > best->score) {
            *rival = *best;
            *best = run;
        } else if (run.score > rival->score) {
            *rival = run;
        }
        run = (Run){.block.first = index + 1};
    }
}

Block block_find(Draft *draft, const Verdict *verdicts) {
    const Source *source = draft->source;
    Run best = {.block.last = -1}, rival = {0};
    find_runs(source, verdicts, &best, &rival);
    Block block = best.block;
    if (best.score == 0) {
        return block;
    }
    trim(draft, verdicts, &block);
    draft->score = best.score;
    draft->first_line = source->lines[block.first].line.number;
    draft->last_line = source->lines[block.last].line.number;
    for (int index = block.first; index <= block.last; index++) {
        if (verdicts[index].unknown) {
            draft_fail_word(draft, source->lines[index].line.number, verdicts[index].unknown);
        }
    }
    if (rival.score > 0) {
        draft_note_rival(draft, source->lines[rival.block.first].line.number,
                         (rival.has_flow || !best.has_flow || rival.score * 2 > best.score) &&
                             rival.score >= FULL_ROW && rival.score * 4 >= best.score);
    }
    draft_warn_neighbour(draft, best.block.first - 1);
    draft_warn_neighbour(draft, best.block.last + 1);
    return block;
}

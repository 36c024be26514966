#include "book/align.h"

#include "base/memory.h"
#include "book/misread.h"
#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

enum { MNEMONIC_SPAN = 4, CODE_SPAN = 2, PAIRED_TOKENS = 40, LONE_ROW_MIN = 6, NEVER = -100000 };

/* What an alignment earns for each step. */
enum {
    GAIN_AGREED = 8,
    GAIN_PER_GUESS = -2,
    GAIN_DISAGREED = 2, /* one witness is garbled, or the two conflict */
    GAIN_CODE_ALONE = 0,
    GAIN_MNEMONIC_ALONE = -1,
    GAIN_NOISE = -3,
};

/* The readings of each run of tokens that begins at one token. */
typedef struct {
    Readings commands[MNEMONIC_SPAN + 1], codes[CODE_SPAN + 1];
    bool is_number;
} Spans;

typedef struct {
    int gain;
    int from; /* the previous node */
    bool is_step;
    ScannedStep step;
} Node;

typedef struct {
    const Spans *top, *bottom; /* `bottom` is NULL where codes follow their mnemonics */
    int top_count, bottom_count, line;
    Node *nodes;
} Aligner;

typedef struct {
    Scan scan;
    int gain, noise;
} Alignment;

void scan_add(Scan *scan, ScannedStep step) {
    if (scan->count < SCAN_STEPS) {
        scan->steps[scan->count++] = step;
    }
    scan->agreed += step.witness <= WITNESS_GUESSED;
    scan->after_jump = !scan->after_jump && opcode_info(step.code)->takes_address;
}

static Spans *read_spans(const Names *names, const Line *line) {
    Spans *spans = memory_new((line->count + 1) * sizeof *spans);
    for (int at = 0; at < line->count; at++) {
        char key[KEY_SIZE];
        for (int size = 1; size <= MNEMONIC_SPAN && at + size <= line->count &&
                           token_join(line->tokens + at, size, key);
             size++) {
            spans[at].commands[size] = misread_command(names, key);
            if (size == 1 || (size == CODE_SPAN && strchr(key, '-'))) {
                spans[at].codes[size] = misread_code(key);
            }
        }
        const char *own = line->tokens[at].key;
        spans[at].is_number = strlen(own) == 2 && key_number(own) >= 0;
    }
    return spans;
}

static int weigh_agreement(const Readings *commands, const Readings *codes, ScannedStep *step) {
    int gain = NEVER;
    for (int i = 0; i < commands->count; i++) {
        for (int j = 0; j < codes->count; j++) {
            int guesses = (i > 0 || !commands->is_plain) + (j > 0 || !codes->is_plain);
            if (commands->codes[i] == codes->codes[j] &&
                GAIN_AGREED + guesses * GAIN_PER_GUESS > gain) {
                gain = GAIN_AGREED + guesses * GAIN_PER_GUESS;
                step->code = step->other = codes->codes[j];
                step->witness = guesses ? WITNESS_GUESSED : WITNESS_BOTH;
                if (guesses) {
                    step->other = i > 0 ? commands->codes[0] : codes->codes[0];
                }
            }
        }
    }
    return gain;
}

/* Whether tokens that are no command may be a garbled one, and not the codes of other steps. */
static bool may_be_garbled(const Aligner *aligner, const Spans *top, int size) {
    for (int i = 0; i < size; i++) {
        if (top[i].is_number && (!aligner->bottom || size > 1)) {
            return false;
        }
    }
    return size < MNEMONIC_SPAN;
}

/* The gain of taking `size` tokens of mnemonic and `code_size` of code as one step. */
static int weigh(const Aligner *aligner, const Spans *top, int size, const Spans *bottom,
                 int code_size, bool is_operand, ScannedStep *step) {
    const Readings *commands =
        is_operand && size == 1 && top->is_number ? &top->codes[1] : &top->commands[size];
    const Readings *codes = &bottom->codes[code_size];
    if (is_operand && size == 1 && commands->count == 0) {
        commands = &top->codes[1];
    }
    int gain = weigh_agreement(commands, codes, step);
    if (gain > NEVER) {
        return gain;
    }
    if (commands->is_plain && (codes->count == 0 || codes->is_short)) {
        step->code = step->other = commands->codes[0];
        step->witness = WITNESS_MNEMONIC;
        bool is_garbled = code_size == 1 && aligner->bottom;
        return code_size == 0 ? GAIN_MNEMONIC_ALONE : is_garbled ? GAIN_DISAGREED - 1 : NEVER;
    }
    if (codes->count == 0 || (size == 0 && codes->is_short)) {
        return NEVER;
    }
    step->code = commands->is_plain ? commands->codes[0] : codes->codes[0];
    step->other = codes->codes[commands->is_plain ? 0 : codes->count - 1];
    step->witness = commands->is_plain ? WITNESS_CONFLICT : WITNESS_CODE;
    if (size == 0) {
        return GAIN_CODE_ALONE;
    }
    return commands->is_plain || may_be_garbled(aligner, top, size) ? GAIN_DISAGREED - (size > 1)
                                                                    : NEVER;
}

static int node_at(const Aligner *aligner, int top, int bottom, bool is_operand) {
    return (top * (aligner->bottom_count + 1) + bottom) * 2 + is_operand;
}

static void offer(Aligner *aligner, int from, int to, int gain, const ScannedStep *step) {
    gain += aligner->nodes[from].gain;
    if (gain > aligner->nodes[to].gain) {
        aligner->nodes[to] = (Node){.gain = gain, .from = from, .is_step = step != NULL};
        aligner->nodes[to].step = step ? *step : (ScannedStep){0};
    }
}

static void expand(Aligner *aligner, int top, int bottom, bool is_operand) {
    int from = node_at(aligner, top, bottom, is_operand);
    for (int size = 0; size <= MNEMONIC_SPAN && top + size <= aligner->top_count; size++) {
        for (int code_size = size == 0; code_size <= CODE_SPAN; code_size++) {
            int next_top = top + size + (aligner->bottom ? 0 : code_size);
            int next_bottom = aligner->bottom ? bottom + code_size : 0;
            if (next_top > aligner->top_count || next_bottom > aligner->bottom_count) {
                break;
            }
            const Spans *code =
                aligner->bottom ? aligner->bottom + bottom : aligner->top + top + size;
            ScannedStep step = {.line = aligner->line};
            int gain = weigh(aligner, aligner->top + top, size, code, code_size, is_operand, &step);
            bool jumps = !is_operand && opcode_info(step.code)->takes_address;
            if (gain > NEVER) {
                offer(aligner, from, node_at(aligner, next_top, next_bottom, jumps), gain, &step);
            }
        }
    }
    if (top < aligner->top_count) {
        offer(aligner, from, node_at(aligner, top + 1, bottom, is_operand), GAIN_NOISE, NULL);
    }
    if (bottom < aligner->bottom_count) {
        offer(aligner, from, node_at(aligner, top, bottom + 1, is_operand), GAIN_NOISE, NULL);
    }
}

static void trace(const Node *nodes, int node, Alignment *alignment) {
    if (nodes[node].from >= 0) {
        trace(nodes, nodes[node].from, alignment);
        if (nodes[node].is_step) {
            scan_add(&alignment->scan, nodes[node].step);
        }
        alignment->noise += !nodes[node].is_step;
    }
}

static Alignment align(Aligner aligner, bool after_jump) {
    int last = node_at(&aligner, aligner.top_count, aligner.bottom_count, true);
    aligner.nodes = memory_new((last + 1) * sizeof(Node));
    for (int node = 0; node <= last; node++) {
        aligner.nodes[node] = (Node){.gain = node == after_jump ? 0 : NEVER, .from = -1};
    }
    for (int node = 0; node <= last; node++) {
        if (aligner.nodes[node].gain > NEVER) {
            int columns = aligner.bottom_count + 1;
            expand(&aligner, node / 2 / columns, node / 2 % columns, node % 2);
        }
    }
    last -= aligner.nodes[last - 1].gain >= aligner.nodes[last].gain;
    Alignment alignment = {.gain = aligner.nodes[last].gain, .scan.after_jump = after_jump};
    trace(aligner.nodes, last, &alignment);
    free(aligner.nodes);
    return alignment;
}

/* A quick test that spares sentences the alignment: how many in eight tokens look like codes. */
static int share_of_codes(const Line *line) {
    int codes = 0;
    for (int i = 0; line && i < line->count; i++) {
        codes += line->tokens[i].size <= 4 && key_code(line->tokens[i].key) >= 0;
    }
    return codes ? codes * 8 / line->count : 0;
}

/* The first row of a program must prove more than one that goes on with it. */
static bool is_row(const Alignment *row, const Scan *scan) {
    int steps = row->scan.count, agreed = row->scan.agreed;
    return agreed >= (scan->count || scan->is_eager ? 1 : 2) && agreed * 2 >= steps &&
           row->noise * 2 <= agreed;
}

static void add_row(Scan *scan, const Alignment *row, const Line *line) {
    for (int i = 0; i < row->scan.count; i++) {
        scan_add(scan, row->scan.steps[i]);
    }
    if (row->noise > 0 && !scan->noise_line) {
        scan->noise_line = line->number;
    }
}

int scan_two_lines(Scan *scan, const Names *names, const Line *top, const Line *bottom) {
    Spans *above = read_spans(names, top), *below = read_spans(names, bottom);
    Aligner aligner = {.top = above,
                       .bottom = below,
                       .top_count = top->count,
                       .bottom_count = bottom->count,
                       .line = top->number};
    Alignment row = align(aligner, scan->after_jump);
    free(above);
    free(below);
    if (!is_row(&row, scan) || row.gain <= 0) {
        return 0;
    }
    add_row(scan, &row, top);
    return row.gain;
}

int scan_row(Scan *scan, const Names *names, const Line *line, const Line *next) {
    bool may_be_inline = share_of_codes(line) >= 2;
    bool may_be_paired =
        share_of_codes(next) >= 3 && line->count <= PAIRED_TOKENS && next->count <= PAIRED_TOKENS;
    if (!may_be_inline && !may_be_paired) {
        return 0;
    }
    Spans *top = read_spans(names, line);
    Aligner aligner = {.top = top, .top_count = line->count, .line = line->number};
    Alignment row = align(aligner, scan->after_jump);
    int lines = is_row(&row, scan);
    if (may_be_paired) {
        Spans *bottom = read_spans(names, next);
        Aligner below = {.top = bottom, .top_count = next->count};
        int apart = row.gain + (int)max_int(0, align(below, row.scan.after_jump).gain);
        aligner.bottom = bottom;
        aligner.bottom_count = next->count;
        Alignment paired = align(aligner, scan->after_jump);
        if (is_row(&paired, scan) && (lines == 0 || paired.gain > apart)) {
            row = paired;
            lines = 2;
        }
        free(bottom);
    }
    free(top);
    if (lines > 0) {
        add_row(scan, &row, line);
    }
    return lines;
}

/* Reads the step at `token` from one witness, and returns the tokens that it takes. */
static int read_lone(const Names *names, const Token *token, int count, bool is_code,
                     ScannedStep *step) {
    int code;
    int used = is_code ? 0 : mnemonics_match(names, token, count, JOIN_IF_NEEDED, &code);
    char key[KEY_SIZE];
    if (is_code && count > 1 && token_is(token + 1, "-") && strlen(token->key) == 1) {
        used = 2;
    }
    used = used > 0 && token_join(token, used, key) ? used : token_join(token, 1, key);
    Readings readings = is_code ? misread_code(key) : misread_command(names, key);
    step->code = readings.codes[0];
    step->other = readings.codes[readings.count > 1];
    step->witness = readings.count == 0 ? WITNESS_NONE : step->witness;
    return used;
}

bool scan_lone_row(Scan *scan, const Names *names, const Line *line) {
    bool is_codes = share_of_codes(line) >= 6;
    Scan longer = *scan;
    int unread = 0;
    for (int at = 0; at < line->count;) {
        ScannedStep step = {.witness = is_codes ? WITNESS_CODE : WITNESS_MNEMONIC,
                            .line = line->number};
        at += read_lone(names, line->tokens + at, line->count - at, is_codes || longer.after_jump,
                        &step);
        unread += step.witness == WITNESS_NONE;
        scan_add(&longer, step);
    }
    if (longer.count - scan->count - unread < LONE_ROW_MIN || unread > 2) {
        return false;
    }
    *scan = longer;
    return true;
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "calc/names.h"
#include "workshop/shrink/mentions.h"
#include "workshop/shrink/outcome.h"
#include "workshop/shrink/recorder.h"

enum { GAMES = 100, GAMES_WORK = 4000000 };

typedef struct {
    const Pact *pact;
    const Listing *original;
    const Draft *draft;
    Image image;
    int marked[ADDRESS_COUNT]; /* where each step that has a mark is now; else -1 */
    int moved[ADDRESS_COUNT];  /* the same for every command that is left */
} Move;

static void find_moves(Move *move) {
    const Pact *pact = move->pact;
    memset(move->marked, -1, sizeof move->marked);
    memset(move->moved, -1, sizeof move->moved);
    for (int at = move->draft->count - 1; at >= 0; at--) {
        if (move->draft->ops[at].origin != NO_OP) {
            move->moved[move->draft->ops[at].origin] = draft_step(move->draft, at);
        }
    }
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (pact->draft.pointers[reg] != NO_OP && move->draft->pointers[reg] != NO_OP) {
            move->moved[draft_step(&pact->draft, pact->draft.pointers[reg])] =
                draft_step(move->draft, move->draft->pointers[reg]);
        }
    }
    for (int mark = 0; mark < pact->mark_count; mark++) {
        int step = pact->steps[mark];
        move->marked[step] = move->moved[step] = address_to_step(move->image.marks[mark]);
    }
}

/* A name that eggog made from a step's number, such as "loop12", would now mislead. */
static bool is_invented(const char *label, int step) {
    static const char *const STEMS[] = {"at", "loop", "skip", "sub"};
    bool is_so = false;
    for (int i = 0; i < COUNT_OF(STEMS); i++) {
        char name[LISTING_NAME_SIZE];
        snprintf(name, sizeof name, "%s%02d", STEMS[i], step);
        is_so |= strcmp(name, label) == 0;
    }
    return is_so;
}

static void move_steps(const Move *move, Listing *listing) {
    const ListingStep *old = move->original->steps;
    memset(listing->steps, 0, sizeof listing->steps);
    for (int at = 0; at < move->draft->count; at++) {
        Op op = move->draft->ops[at];
        ListingStep *step = &listing->steps[draft_step(move->draft, at)];
        if (op.origin != NO_OP) {
            *step = old[op.origin];
            step->label[0] = '\0';
        }
        step->has_arrow = opcode_register(op.code, move->pact->model) == 0 && (op.code & 15) == 14;
    }
    /* The labels that the interface uses go first. */
    for (int pass = 0; pass < 2; pass++) {
        for (int step = 0; step < move->pact->image.length; step++) {
            int to = pass == 0 ? move->marked[step] : move->moved[step];
            const char *label = old[step].label;
            bool is_kept = pass == 0 ? declaration_uses_label(&listing->program.declaration, label)
                                     : !is_invented(label, step);
            if (*label && is_kept && to >= 0 && to < move->image.length &&
                !*listing->steps[to].label) {
                utf8_copy(listing->steps[to].label, LISTING_NAME_SIZE, label);
            }
        }
    }
}

/* The spare registers that no cell could read, were it run. */
static uint16_t idle_registers(const Move *move) {
    uint16_t idle = move->pact->spare;
    for (int cell = 0; cell < move->image.length; cell++) {
        uint8_t code = move->image.code[cell];
        int reg = opcode_register(code, move->pact->model);
        idle &= opcode_info(code)->use == USE_RECALL_AT ? 0 : reg < 0 ? ~0 : ~(1 << reg);
    }
    return idle;
}

static void move_values(const Move *move, Listing *listing) {
    Program *program = &listing->program;
    uint16_t loaded = move->image.loaded & ~idle_registers(move);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        int goal = loaded >> reg & 1 ? move->draft->pointers[reg] : NO_OP;
        int step = goal == NO_OP ? move->image.length : draft_step(move->draft, goal);
        program->has_value[reg] = loaded >> reg & 1;
        program->values[reg] = program->has_value[reg] ? move->image.values[reg] : (Dec){0};
        listing->value_labels[reg] = (ListingLabelUse){.is_set = step < move->image.length};
        if (step < move->image.length && !*listing->steps[step].label) {
            snprintf(listing->steps[step].label, LISTING_NAME_SIZE, "at%02d", step);
        }
    }
    if (move->pact->start != NO_MARK) {
        program->start = move->image.marks[move->pact->start];
    }
    int entry = move->pact->table ? move->pact->table->entry : 0;
    if (entry > 0 && move->marked[entry] >= 0 && move->marked[entry] != entry) {
        program->has_start = true;
        program->start = address_from_step(move->marked[entry]);
    }
}

/* The registers that took over another's work, or lost all of their own. Those that the user sees
 * mean what they did. */
static uint16_t repurposed_registers(const Move *move) {
    const Pact *pact = move->pact;
    uint16_t found = draft_named_registers(&pact->draft, pact->program.model) &
                     ~draft_named_registers(move->draft, pact->model);
    for (int at = 0; at < move->draft->count; at++) {
        Op op = move->draft->ops[at];
        int reg = opcode_register(op.code, pact->model);
        int old = op.origin == NO_OP
                      ? -1
                      : opcode_register(pact->image.code[op.origin], pact->program.model);
        bool is_new_recall = old < 0 && opcode_info(op.code)->use == USE_RECALL;
        found |= reg >= 0 && reg != old && !is_new_recall ? 1 << reg : 0;
    }
    return found & ~(pact->kept | pact->reading.ever);
}

/* False, with no change, if another field speaks of it. */
static bool drop_field(Program *program, int index) {
    Program *without = memory_copy(program, sizeof *program);
    declaration_remove(&without->declaration, index);
    Interface *rest = interface_new(without, NULL);
    bool is_dropped = rest != NULL;
    if (is_dropped) {
        interface_free(rest);
        program->declaration = without->declaration;
    }
    free(without);
    return is_dropped;
}

/* The names of repurposed registers would mislead. */
static void drop_stale_names(const Move *move, Program *program) {
    uint16_t stale = repurposed_registers(move);
    const char *field = program->declaration.text;
    for (int index = 0; index < program->declaration.count;) {
        const char *name = alike_prefix(field, "register: R");
        int reg = name ? name_register(utf8_fold(utf8_next(&name))) : -1;
        if (reg < 0 || !(stale >> reg & 1) || !drop_field(program, index)) {
            field = strchr(field, '\n') + 1;
            index++;
        }
    }
}

static bool move_text(const Move *move, char *text, size_t size) {
    Text moved = {0};
    mentions_move(&moved, text, move->marked);
    bool fits = moved.length < size;
    utf8_copy(text, size, text_string(&moved));
    text_free(&moved);
    return fits;
}

static bool move_interface(const Move *move, Program *program) {
    const Interface *interface = move->pact->own;
    bool is_moved = move_text(move, program->declaration.text, sizeof program->declaration.text) &&
                    move_text(move, program->keys, sizeof program->keys);
    for (int i = 0; is_moved && i < interface->entry_count; i++) {
        const Entry *entry = &interface->entries[i];
        int step = entry->step;
        while (step < move->pact->image.length && move->moved[step] < 0) {
            step++;
        }
        step =
            step < ADDRESS_COUNT && move->moved[step] >= 0 ? move->moved[step] : move->image.length;
        is_moved = declaration_set_entry(&program->declaration, entry->name, step, NULL);
    }
    return is_moved;
}

/* The compiler's instructions begin a line with the place of each stop. */
static size_t move_stop_line(const Move *move, const char *line, Text *out) {
    for (int mark = 0; mark < move->pact->mark_count; mark++) {
        int step = move->pact->steps[mark];
        for (Lang lang = LANG_EN; lang <= LANG_RU && move->pact->draft.trailing >> mark & 1;
             lang++) {
            char head[64];
            size_t size =
                (size_t)snprintf(head, sizeof head, tr(lang, N_("Stop at %02d")), step - 1);
            if (strncmp(line, head, size) == 0 && (line[size] == ':' || line[size] == ',')) {
                text_printf(out, tr(lang, N_("Stop at %02d")), move->marked[step] - 1);
                return size;
            }
        }
    }
    return 0;
}

static void move_notes(const Move *move, Listing *listing) {
    Text notes = {.lang = listing->lang};
    move_text(move, listing->notes, sizeof listing->notes);
    bool is_compiled = false;
    for (const char *line = listing->notes; *line;) {
        size_t done = move_stop_line(move, line, &notes), size = strcspn(line, "\n");
        size += line[size] == '\n';
        text_add_bytes(&notes, line + done, size - done);
        is_compiled |= done > 0;
        line += size;
    }
    if (notes.length > 0 && !is_compiled) {
        text_say(&notes,
                 N_("Shortened by eggog from %d steps. In the notes above, only the steps after БП "
                    "have been renumbered."),
                 move->pact->image.length);
        text_add_char(&notes, '\n');
    }
    if (notes.length < sizeof listing->notes) {
        utf8_copy(listing->notes, sizeof listing->notes, text_string(&notes));
    }
    text_free(&notes);
}

static bool are_turns_alike(const Plays games[2], size_t index) {
    const Turn *a = &games[0].turns[index], *b = &games[1].turns[index];
    bool is_alike = a->fails == b->fails && a->key_count == b->key_count;
    int count = __builtin_popcount(a->seen & (FLOW_PART(PART_X2) - 1));
    for (int i = 0; i < count && is_alike && a->seen == b->seen; i++) {
        is_alike = dec_normalize(games[0].values[a->first_value + i]).bits ==
                   dec_normalize(games[1].values[b->first_value + i]).bits;
    }
    return is_alike;
}

/* With one seed the two make the same moves, as long as they see the same. */
static bool plays_alike(const Pact *pacts[2]) {
    Recorder *recorders = memory_new(2 * sizeof *recorders);
    Plays games[2] = {0};
    bool is_alike = true;
    uint64_t work = 0;
    for (int game = 0; game < GAMES && work < GAMES_WORK && is_alike; game++) {
        for (int side = 0; side < 2; side++) {
            recorder_init(&recorders[side], pacts[side], game, 0);
            recorders[side].is_blind = true;
            plays_clear(&games[side]);
            recorder_add_game(&recorders[side], &games[side]);
            work += recorders[side].work;
        }
        for (size_t i = 0; i < games[0].turn_count && i < games[1].turn_count && is_alike; i++) {
            is_alike = are_turns_alike(games, i);
        }
    }
    plays_free(&games[0]);
    plays_free(&games[1]);
    free(recorders);
    return is_alike;
}

bool rebuild_listing(const Pact *pact, const Listing *original, const Draft *draft,
                     Listing *listing) {
    Move move = {.pact = pact, .original = original, .draft = draft};
    pact_assemble(pact, draft, &move.image);
    find_moves(&move);
    *listing = *original;
    Program *program = &listing->program;
    program->has_model = true;
    program->model = pact->model;
    memcpy(program->code, move.image.code, sizeof program->code);
    program->length = move.image.length;
    move_steps(&move, listing);
    move_values(&move, listing);
    move_notes(&move, listing);
    if (!move_interface(&move, program)) {
        return false;
    }
    drop_stale_names(&move, program);
    if (!pact->is_declared) {
        return true;
    }
    Pact *anew = pact_new(listing, (PactTerms){.model = pact->model, .keeps = pact->kept}, NULL);
    bool is_faithful = anew && plays_alike((const Pact *[]){pact, anew});
    pact_free(anew);
    return is_faithful;
}

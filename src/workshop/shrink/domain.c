#include "workshop/shrink/domain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/key_set.h"
#include "base/memory.h"
#include "workshop/shrink/deeds.h"
#include "workshop/shrink/recorder.h"

enum { POSITIONS_MAX = 60000, MACHINE_BYTES = offsetof(CalcState, code), WORK_POSITION = 120 };

/* Both machines at a stop, less what cannot matter. Only so many values as there are names count.
 */
typedef struct {
    uint8_t machines[2][MACHINE_BYTES];
    int32_t move, move_count, stop_count, fault;
    double values[INTERFACE_NAMES];
} Spot;

/* How a position was first come to: the move, and which of its combinations of values. */
typedef struct {
    int64_t from, choice;
    int move;
} Way;

struct Domain {
    const Pact *pact;
    Image image;
    Recorder recorder;
    Replay replay;
    Plays turns;
    Flow flows[2];

    int64_t opening, opening_count; /* the settings, and the set-up's random numbers */
    KeySet spots;                   /* of this opening */
    Way *ways;
    size_t way_capacity;
    Way next;
    uint64_t moves;
};

static bool is_chosen(const Interface *interface, int move, int name) {
    NamedKind kind = interface->names[name].kind;
    if (kind == NAMED_RANDOM) {
        return sitting_needs_luck(interface, move);
    }
    for (int i = 0; move != SITTING_SETUP && i < interface->moves[move].field_count; i++) {
        if (interface->moves[move].fields[i] == name) {
            return true;
        }
    }
    return move == SITTING_SETUP && kind == NAMED_SETTING;
}

static double count_choices(const Interface *interface, int move) {
    double count = 1;
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        count *= is_chosen(interface, move, name) ? (double)(range->max - range->min) + 1 : 1;
    }
    return count;
}

static void choose_values(Sitting *sitting, const Interface *interface, int move, int64_t choice) {
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        if (is_chosen(interface, move, name)) {
            int64_t size = range->max - range->min + 1;
            sitting->values[name] = range_value(range, range->min + choice % size);
            choice /= size;
        }
    }
}

/* Every line of a seat is among the lines of its `hears` taken as moves, unless it remembers things
 * in its own way, or the rules for a person's game would cut a line short. */
static bool covers_seat(const Pact *pact) {
    const Interface *interface = &pact->interface;
    int fields = 0;
    for (int name = 0; name < interface->name_count; name++) {
        fields += interface->names[name].kind == NAMED_FIELD;
    }
    bool covers = interface->keep_count + interface->stop_count + interface->refusal_count == 0;
    for (int i = 0; i < interface->seat_rule_count; i++) {
        const SeatRule *rule = &interface->seat_rules[i];
        for (int j = 0; j < rule->script.count && rule->count < fields; j++) {
            Press press = rule->script.presses[j];
            covers &= press.kind == PRESS_KEY || !(pact->reading.uses[press.value] & READS_FIELD);
        }
    }
    return covers || interface->seat_rule_count == 0;
}

double domain_least_work(const Pact *pact) {
    const Interface *interface = &pact->interface;
    bool is_walkable = pact->is_declared && covers_seat(pact);
    for (int i = 0; i < interface->stop_count; i++) {
        const Script *script = &pact->own->stops[i].script;
        for (int j = 0; j < script->count; j++) {
            is_walkable &= script->presses[j].kind == PRESS_KEY ||
                           !formula_is_random(interface, script->presses[j].value);
        }
    }
    double moves = 1;
    for (int move = 0; move < interface->move_count; move++) {
        moves += count_choices(interface, move);
    }
    return is_walkable ? count_choices(interface, SITTING_SETUP) * moves * WORK_MOVE : INFINITY;
}

/* What a deed may still need of the machine, by its keys before its first С/П. */
static Parts live_before(const Domain *domain, int side, const Deed *deed, uint8_t pc) {
    const Image *image = side ? &domain->image : &domain->pact->image;
    int run = 0;
    for (; run < deed->count && deed->acts[run].kind != ACT_RUN; run++) {
        Act act = deed->acts[run];
        pc = act.kind == ACT_RESET ? 0 : act.kind == ACT_GOTO ? image->marks[act.value] : pc;
    }
    int step = address_to_step(pc);
    if (run == deed->count || step >= model_steps(image->model) ||
        !domain->flows[side].may_run[step]) {
        return PARTS_ALL;
    }
    Parts live = domain->flows[side].live[step], x = FLOW_PART(PART_X);
    while (run-- > 0) {
        Act act = deed->acts[run];
        const Opcode *opcode = opcode_info(act.kind == ACT_COMMAND ? act.value : 0);
        Parts pushed = (live & PARTS_STACK & ~x) >> 1;
        if (act.kind == ACT_NUMBER || act.kind == ACT_CONSTANT) {
            live = (live & ~x) | pushed;
        } else if (act.kind == ACT_COMMAND && act.value == OP_ENTER) {
            live = (live & ~PARTS_STACK) | pushed | x;
        } else if (act.kind == ACT_COMMAND && opcode->use == USE_STORE) {
            live = (live & ~FLOW_PART(opcode_register(act.value, image->model))) | x;
        } else if (act.kind == ACT_GOTO || (act.kind == ACT_COMMAND && act.value <= OP_CLEAR)) {
            live |= x | pushed |
                    (act.kind == ACT_COMMAND && act.value >= OP_POINT ? FLOW_PART(PART_X2) : 0);
        } else if (act.kind != ACT_RESET) {
            return PARTS_ALL;
        }
    }
    return live;
}

/* The flow knows only of numbers typed at a stop, so any other keys may need anything. */
static Parts used_by_keys(const Pact *pact) {
    Parts used = deeds_registers(pact, USE_RECALL);
    for (const Deed *deed = pact->deeds; deed < pact->deeds + pact->deed_count; deed++) {
        for (const Act *act = deed->acts; act < deed->acts + deed->count; act++) {
            bool is_command = act->kind == ACT_COMMAND && act->value > OP_ENTER;
            OpcodeUse use = opcode_info(is_command ? act->value : OP_STORE)->use;
            used |=
                act->kind == ACT_OTHER || (use != USE_STORE && use != USE_RECALL) ? PARTS_ALL : 0;
        }
    }
    return used;
}

static void analyse(Domain *domain, int side) {
    const Pact *pact = domain->pact;
    const Image *image = side ? &domain->image : &pact->image;
    Program *program = memory_copy(&pact->program, sizeof *program);
    program->model = image->model;
    program_set_code(program, image->code, image->length);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        program->has_value[reg] = image->loaded >> reg & 1;
        program->values[reg] = image->values[reg];
    }
    FlowTerms terms = {.entry_count = 1,
                       .seen = ((pact->kept | pact->reading.ever) & PARTS_ALL) | used_by_keys(pact),
                       .changed = PARTS_STACK | deeds_registers(pact, USE_STORE)};
    for (int mark = 0; mark < pact->mark_count && terms.entry_count < FLOW_ENTRIES; mark++) {
        terms.entries[terms.entry_count] = image->marks[mark];
        terms.entry_count += pact->entries >> mark & 1;
    }
    /* What is seen at ЕГГОГ, the flow does not follow. With no step that may run, all is live. */
    if (terms.entry_count < FLOW_ENTRIES && !pact->minds_errors) {
        flow_analyse(&domain->flows[side], program, &terms);
    }
    free(program);
}

Domain *domain_new(const Pact *pact, const Image *image) {
    Domain *domain = memory_new(sizeof *domain);
    domain->pact = pact;
    domain->image = *image;
    recorder_init(&domain->recorder, pact, 0, 0);
    domain->recorder.step_limit = SITTING_STEPS_MAX;
    domain->replay = (Replay){.pact = pact, .image = &domain->image};
    domain->opening_count = (int64_t)count_choices(&pact->interface, SITTING_SETUP);
    domain->spots.key_size = offsetof(Spot, values) + pact->interface.name_count * sizeof(double);
    analyse(domain, 0);
    analyse(domain, 1);
    return domain;
}

void domain_free(Domain *domain) {
    if (domain) {
        recorder_free(&domain->recorder);
        plays_free(&domain->turns);
        key_set_free(&domain->spots);
        free(domain->ways);
        free(domain);
    }
}

uint64_t domain_moves(const Domain *domain) {
    return domain->moves;
}

static void forget_dead(const Domain *domain, int side, CalcState *state) {
    const Pact *pact = domain->pact;
    int place = pact->mark_at[domain->recorder.sitting.calc.state.pc];
    place = place != NO_MARK && pact->places >> place & 1 ? place : NO_MARK;
    Parts live = side ? 0 : pact->reading.asked;
    for (int i = 1; i < pact->deed_count; i++) {
        if (pact->is_offered[place * pact->deed_count + i]) {
            live |= live_before(domain, side, &pact->deeds[i], state->pc);
        }
    }
    for (int part = 0; part < PART_X2; part++) {
        state_part(state, part)->bits &= live >> part & 1 ? UINT64_MAX : 0;
    }
    if (!(live & FLOW_PART(PART_X2)) && state->typed == 0 && !state->hidden && state->point) {
        state->x2 = (Dec){0};
        state->base = 0;
        state->fraction = false;
        state->point = 1;
        memset(state->cells, 0, sizeof state->cells);
    }
    state->seed = live & FLOW_PART(PART_SEED) ? state->seed : 0;
}

/* A field that every move sets, and that no offer looks at, does not outlast its move. */
static bool is_fleeting(const Pact *pact, int name) {
    const Interface *interface = &pact->interface;
    bool is_so = interface->names[name].kind == NAMED_FIELD;
    for (int move = 0; move < interface->move_count && is_so; move++) {
        is_so = is_chosen(interface, move, name) &&
                !(pact->reading.uses[interface->moves[move].condition] & READS_FIELD);
    }
    return is_so;
}

static bool add_spot(Domain *domain, Way way) {
    const Pact *pact = domain->pact;
    const Sitting *sitting = &domain->recorder.sitting;
    int told = pact->reading.moves_told;
    Spot spot;
    spot.move = sitting->move;
    spot.stop_count = sitting->stop_count;
    spot.fault = sitting->calc.fault.kind;
    spot.move_count = told < 0 ? sitting->move_count : (int)min_int(sitting->move_count, told);
    for (int name = 0; name < pact->interface.name_count; name++) {
        spot.values[name] = is_fleeting(pact, name) ? 0 : sitting->values[name];
    }
    for (int side = 0; side < 2; side++) {
        CalcState state = side ? domain->replay.calc.state : sitting->calc.state;
        forget_dead(domain, side, &state);
        memcpy(spot.machines[side], &state, MACHINE_BYTES);
    }
    size_t count = domain->spots.count;
    int64_t number = key_set_add(&domain->spots, &spot);
    domain->ways = memory_reserve(domain->ways, &domain->way_capacity, count + 1, sizeof(Way));
    domain->ways[count] = way;
    domain->recorder.work += WORK_POSITION;
    return number != KEY_SET_NONE && count < POSITIONS_MAX;
}

static void take_up(Domain *domain, int64_t number) {
    Sitting *sitting = &domain->recorder.sitting;
    Spot spot;
    memcpy(&spot, key_set_at(&domain->spots, number), domain->spots.key_size);
    memcpy(&sitting->calc.state, spot.machines[0], MACHINE_BYTES);
    memcpy(&domain->replay.calc.state, spot.machines[1], MACHINE_BYTES);
    memcpy(sitting->values, spot.values, domain->pact->interface.name_count * sizeof(double));
    sitting->move = spot.move;
    sitting->move_count = spot.move_count;
    sitting->ending = ENDING_NONE;
    sitting->stop_count = spot.stop_count;
    sitting->calc.fault = domain->replay.calc.fault = (CalcFault){.kind = (uint8_t)spot.fault};
}

static Recorded record(Domain *domain, Way way, Plays *plays) {
    Sitting *sitting = &domain->recorder.sitting;
    choose_values(sitting, &domain->pact->interface, way.move, way.choice);
    sitting_press(sitting, &domain->pact->interface, way.move);
    return recorder_work(&domain->recorder, plays);
}

static void record_line(Domain *domain, Way way, Plays *found) {
    int count = 1;
    for (Way step = way; step.from >= 0; step = domain->ways[step.from]) {
        count++;
    }
    Way *line = memory_new(count * sizeof *line);
    for (int i = count - 1; i >= 0; i--) {
        line[i] = i == count - 1 ? way : domain->ways[line[i + 1].from];
    }
    recorder_begin(&domain->recorder, found);
    for (int i = 0; i < count; i++) {
        record(domain, line[i], found);
    }
    free(line);
}

static DomainVerdict go(Domain *domain, Way way, Plays *found) {
    Plays *turns = &domain->turns;
    Recorded recorded = record(domain, way, turns);
    if (recorded == RECORDED_NOT) {
        return DOMAIN_ENDLESS;
    }
    domain->moves++;
    for (size_t i = 0; i < turns->turn_count; i++) {
        if (!replay_turn(&domain->replay, turns, &turns->turns[i])) {
            record_line(domain, way, found);
            return DOMAIN_DIFFERS;
        }
    }
    bool is_over = recorded == RECORDED_LAST || domain->recorder.sitting.ending;
    return is_over || add_spot(domain, way) ? DOMAIN_GOING : DOMAIN_ENDLESS;
}

static DomainVerdict open_next(Domain *domain, Plays *found) {
    if (domain->opening == domain->opening_count) {
        return DOMAIN_SAME;
    }
    key_set_free(&domain->spots);
    domain->next = (Way){0};
    recorder_begin(&domain->recorder, &domain->turns);
    replay_boot(&domain->replay, NULL);
    return go(domain, (Way){-1, domain->opening++, SITTING_SETUP}, found);
}

static DomainVerdict try_next(Domain *domain, Plays *found) {
    const Interface *interface = &domain->pact->interface;
    Sitting *sitting = &domain->recorder.sitting;
    Way way = domain->next;
    plays_clear(&domain->turns);
    if (way.from == (int64_t)domain->spots.count || interface->move_count == 0) {
        return open_next(domain, found);
    }
    take_up(domain, way.from);
    bool is_offered = sitting_offers(sitting, interface, way.move);
    if (is_offered && (double)way.choice + 1 < count_choices(interface, way.move)) {
        domain->next.choice++;
    } else {
        bool is_last = way.move + 1 == interface->move_count;
        domain->next = (Way){way.from + is_last, 0, is_last ? 0 : way.move + 1};
    }
    choose_values(sitting, interface, way.move, way.choice);
    domain->recorder.work += WORK_MOVE / 4;
    if (!is_offered || sitting_refusal(sitting, interface, way.move)) {
        return DOMAIN_GOING;
    }
    plays_begin(&domain->turns, &sitting->calc);
    return go(domain, way, found);
}

DomainVerdict domain_walk(Domain *domain, uint64_t allowance, uint64_t *work, Plays *found) {
    DomainVerdict verdict = DOMAIN_GOING;
    domain->recorder.work = domain->replay.work = 0;
    while (verdict == DOMAIN_GOING && domain->recorder.work + domain->replay.work < allowance) {
        verdict = try_next(domain, found);
    }
    *work += domain->recorder.work + domain->replay.work;
    return verdict;
}

#include "workshop/shrink/prove.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/shrink/deeds.h"
#include "workshop/shrink/shadow.h"

enum { MEETINGS_MAX = 400, VISITS_MAX = 4000, JOINS = 1 << 11, WORK_VISIT = 40, WORK_JOIN = 2 };

/* Where the user is: in a deed, of which so many acts are done; or free to begin one. */
enum { DEED_DONE = -1, DEED_FREE = -2, DEED_FIRST = -3 };

/* What is true whenever the two come to one pair of positions. Its unknowns are its own: they stand
 * for any numbers, whatever they stand for at another meeting. */
typedef struct {
    Shadow sides[2];
    int deed, act;
    bool is_due;
} Meeting;

typedef struct {
    uint32_t stamp;
    Value old, coming, joined;
} Join;

struct Prover {
    const Pact *pact;
    Terms terms;
    Runner runners[2];
    Meeting meetings[MEETINGS_MAX];
    int count;
    bool has_failed;
    uint32_t stamp; /* a new one marks the terms of each stretch, and of each join */

    Join joins[JOINS];
    int join_count;
    bool has_loosened;
    uint64_t work;
};

enum { STAMP_KNOWN, STAMP_OTHER };

Prover *prover_new(const Pact *pact) {
    Prover *prover = memory_new(sizeof *prover);
    prover->pact = pact;
    uint32_t seen = pact->kept | pact->reading.ever;
    uint16_t exposed =
        deeds_registers(pact, USE_RECALL) | (seen & READS_NIBBLES ? seen & PARTS_REGISTERS : 0);
    for (int side = 0; side < 2; side++) {
        prover->runners[side].pact = pact;
        prover->runners[side].terms = &prover->terms;
        prover->runners[side].side = side;
        prover->runners[side].exposed = exposed;
    }
    return prover;
}

void prover_free(Prover *prover) {
    free(prover);
}

/* The most that can be said of both: the same pair of terms always gives the same result, and two
 * that are made in different ways give an unknown. */
static Value join(Prover *prover, Value old, Value coming) {
    Terms *terms = &prover->terms;
    Node *a = &terms->nodes[old];
    const Node *b = &terms->nodes[coming];
    if (old == coming && !a->a && !a->b && a->kind != KIND_UNKNOWN) {
        return old;
    }
    unsigned slot = (old * 0x9E37U + coming * 0x79B9U) % JOINS;
    for (; prover->joins[slot].stamp == prover->stamp; slot = (slot + 1) % JOINS) {
        if (prover->joins[slot].old == old && prover->joins[slot].coming == coming) {
            return prover->joins[slot].joined;
        }
    }
    if (++prover->join_count > JOINS / 2) {
        prover->has_failed = true;
        return 0;
    }
    prover->joins[slot] = (Join){prover->stamp, old, coming, 0};
    prover->work += WORK_JOIN;
    Value joined;
    if (a->kind == KIND_UNKNOWN && a->stamps[STAMP_OTHER] != prover->stamp &&
        b->grade <= a->grade) {
        a->stamps[STAMP_OTHER] = prover->stamp; /* it has its partner, and can have no other */
        joined = old;
    } else if (a->kind == b->kind && a->kind != KIND_UNKNOWN && a->bits == b->bits &&
               a->grade == b->grade) {
        Value first = join(prover, a->a, b->a), second = join(prover, a->b, b->b);
        joined = term_make(terms, a->kind, first, second, a->bits, a->grade);
    } else {
        prover->has_loosened = true;
        joined = term_unknown(terms, (Grade)max_int(a->grade, b->grade));
    }
    return prover->joins[slot].joined = joined;
}

/* Marks what a meeting's terms are made of: all that was computed without ЕГГОГ. */
static void mark_known(Prover *prover, Value value) {
    Node *node = &prover->terms.nodes[value];
    if (value && node->stamps[STAMP_KNOWN] != prover->stamp) {
        node->stamps[STAMP_KNOWN] = prover->stamp;
        prover->work++;
        mark_known(prover, node->a);
        mark_known(prover, node->b);
    }
}

static bool is_made_by(const Runner *runner, Value value) {
    for (int i = 0; i < runner->made_count; i++) {
        if (runner->made[i] == value) {
            return true;
        }
    }
    return false;
}

/* Since `from`, the draft has computed nothing that the model has not, and has left out nothing
 * that could fail. */
static void settle_risks(Prover *prover, const Meeting *from) {
    Runner *runners = prover->runners;
    bool is_marked = false;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < runners[side].made_count; i++) {
            Value value = runners[side].made[i];
            if ((side == 0 && !runners[0].may_fail[i]) || is_made_by(&runners[!side], value)) {
                continue;
            }
            prover->stamp += !is_marked;
            for (int part = 0; part < 2 * SHADOW_PARTS && !is_marked; part++) {
                mark_known(prover, from->sides[part % 2].parts[part / 2]);
            }
            is_marked = true;
            prover->has_failed |= prover->terms.nodes[value].stamps[STAMP_KNOWN] != prover->stamp;
        }
    }
    prover->has_failed |= runners[0].perils != runners[1].perils || runners[0].is_lost ||
                          runners[1].is_lost || prover->terms.is_full;
    for (int side = 0; side < 2; side++) {
        runners[side].made_count = 0;
        runners[side].perils = 0;
    }
}

static bool is_at(const Meeting *a, const Meeting *b) {
    return a->sides[0].position.pc == b->sides[0].position.pc && a->deed == b->deed &&
           a->act == b->act &&
           memcmp(&a->sides[0].position, &b->sides[0].position, sizeof(Position)) == 0 &&
           memcmp(&a->sides[1].position, &b->sides[1].position, sizeof(Position)) == 0;
}

static void arrive(Prover *prover, const Meeting *coming) {
    Meeting *meeting = prover->meetings;
    while (meeting < prover->meetings + prover->count && !is_at(meeting, coming)) {
        meeting++;
    }
    if (meeting == prover->meetings + prover->count) {
        prover->has_failed |= prover->count == MEETINGS_MAX;
        if (!prover->has_failed) {
            *meeting = *coming;
            meeting->is_due = true;
            prover->count++;
        }
        return;
    }
    prover->stamp++;
    prover->join_count = 0;
    prover->has_loosened = false;
    for (int side = 0; side < 2; side++) {
        Shadow *shadow = &meeting->sides[side];
        for (int part = 0; part < SHADOW_PARTS; part++) {
            shadow->parts[part] =
                join(prover, shadow->parts[part], coming->sides[side].parts[part]);
        }
        prover->has_loosened |= coming->sides[side].typing & ~shadow->typing;
        shadow->typing |= coming->sides[side].typing;
    }
    meeting->is_due |= prover->has_loosened;
}

static int place_of(const Prover *prover, const Meeting *meeting) {
    uint64_t places =
        pact_places(prover->pact, prover->runners[0].image, meeting->sides[0].position.pc);
    return places ? __builtin_ctzll(places) : NO_MARK;
}

static void compare_seen(Prover *prover, const Meeting *meeting) {
    const Pact *pact = prover->pact;
    uint64_t places[2];
    for (int side = 0; side < 2; side++) {
        places[side] =
            pact_places(pact, prover->runners[side].image, meeting->sides[side].position.pc);
    }
    uint32_t seen = pact->seen_at[place_of(prover, meeting)];
    seen |= (seen >> PART_X & 1) << PART_X2;
    prover->has_failed |= places[0] != places[1] || (places[0] & (places[0] - 1));
    for (Parts rest = seen & (FLOW_PART(PART_SEED) - 1); rest; rest &= rest - 1) {
        Value a = meeting->sides[0].parts[__builtin_ctz(rest)];
        Value b = meeting->sides[1].parts[__builtin_ctz(rest)];
        bool may_tidy = !(seen & READS_NIBBLES) && term_grade(&prover->terms, a) <= GRADE_LOOSE &&
                        term_grade(&prover->terms, b) <= GRADE_LOOSE;
        prover->has_failed |= a != b && (!may_tidy || term_normal(&prover->terms, a) !=
                                                          term_normal(&prover->terms, b));
    }
}

/* Calls that a new start leaves behind would pile up in endless ways. */
static void forget_returns(Position *position) {
    static const uint8_t EMPTY[CALC_RETURNS];
    if (memcmp(position->returns, EMPTY, CALC_RETURNS) != 0) {
        memset(position->returns, UNKNOWN_RETURN, CALC_RETURNS);
    }
}

static void perform(Prover *prover, Meeting *meeting, Act act) {
    Value number = act.kind == ACT_NUMBER     ? term_unknown(&prover->terms, GRADE_PLAIN)
                   : act.kind == ACT_CONSTANT ? term_number(&prover->terms, dec_from_int(act.value))
                                              : 0;
    for (int side = 0; side < 2; side++) {
        Runner *runner = &prover->runners[side];
        Shadow *shadow = &meeting->sides[side];
        if (act.kind == ACT_COMMAND) {
            shadow_key(runner, shadow, (uint8_t)act.value);
        } else if (act.kind == ACT_RESET) {
            shadow->position.pc = 0;
            forget_returns(&shadow->position);
        } else if (act.kind == ACT_GOTO) {
            shadow_go(runner, shadow, runner->image->marks[act.value]);
            forget_returns(&shadow->position);
        } else if (act.kind == ACT_OTHER) {
            prover->has_failed = true;
        } else {
            shadow_type(runner, shadow, number, act.kind == ACT_NUMBER && act.value);
        }
    }
}

/* Presses the rest of a deed, up to its next С/П or to its end. */
static void go_on(Prover *prover, const Meeting *from, Meeting meeting, bool has_run) {
    const Deed *deed = meeting.deed >= 0 ? &prover->pact->deeds[meeting.deed] : NULL;
    while (deed && meeting.act < deed->count && deed->acts[meeting.act].kind != ACT_RUN) {
        perform(prover, &meeting, deed->acts[meeting.act++]);
    }
    if (deed && meeting.act < deed->count) {
        bool is_last = ++meeting.act == deed->count;
        meeting.deed = is_last ? DEED_DONE : meeting.deed;
        meeting.act = is_last ? 0 : meeting.act;
    } else {
        /* Neither a set-up that runs nothing nor a free hand's keys show the program's work. */
        if (has_run || (meeting.deed > 0 && prover->pact->is_declared)) {
            compare_seen(prover, &meeting);
        }
        meeting.deed = DEED_FREE;
        meeting.act = 0;
    }
    settle_risks(prover, from);
    arrive(prover, &meeting);
}

static void visit_rest(Prover *prover, Meeting from) {
    const Pact *pact = prover->pact;
    const bool *is_offered = &pact->is_offered[place_of(prover, &from) * pact->deed_count];
    int count = from.deed == DEED_FIRST ? 1 : pact->deed_count;
    for (int deed = 0; deed < count && !prover->has_failed; deed++) {
        if (is_offered[deed] || from.deed == DEED_FIRST) {
            Meeting meeting = from;
            meeting.deed = deed;
            go_on(prover, &from, meeting, false);
            prover->work += WORK_VISIT;
        }
    }
}

static void learn_zero(Prover *prover, Meeting *meeting, Value subject) {
    Terms *terms = &prover->terms;
    Value zero = term_number(terms, (Dec){0});
    for (int side = 0; side < 2 && term_grade(terms, subject) == GRADE_PLAIN; side++) {
        for (int part = 0; part < PART_X2; part++) {
            Value *value = &meeting->sides[side].parts[part];
            *value = term_unsigned(terms, *value) == subject ? zero : *value;
        }
    }
}

static void visit_run(Prover *prover, Meeting from) {
    Meeting meeting = from;
    Fork fork = shadow_run(&prover->runners[0], &meeting.sides[0]);
    Fork other = shadow_run(&prover->runners[1], &meeting.sides[1]);
    if (fork.kind == FORK_LOST || fork.kind != other.kind || fork.subject != other.subject ||
        fork.outcome != other.outcome) {
        prover->has_failed = true;
        return;
    }
    if (fork.kind == FORK_STOP || fork.kind == FORK_ERROR) {
        meeting.deed =
            fork.kind == FORK_ERROR ? DEED_DONE : meeting.deed; /* its keys are dropped */
        go_on(prover, &from, meeting, true);
        return;
    }
    settle_risks(prover, &from);
    for (int outcome = 0; outcome < 2; outcome++) {
        if (fork.outcome != !outcome) {
            Meeting after = meeting;
            if (fork.kind == FORK_ZERO && outcome) {
                learn_zero(prover, &after, fork.subject);
            }
            shadow_take(&prover->runners[0], &after.sides[0], outcome);
            shadow_take(&prover->runners[1], &after.sides[1], outcome);
            settle_risks(prover, &meeting);
            arrive(prover, &after);
        }
    }
}

/* Whether a point or ВП may come where no digit has just built the display. */
static bool reads_cell_back(const Image *image) {
    for (int step = 0; step < image->length; step++) {
        uint8_t code = image->code[step];
        if ((code == OP_POINT || code == OP_EXPONENT) && (step == 0 || image->code[step - 1] > 9)) {
            return true;
        }
    }
    return false;
}

static void begin(Prover *prover, const Image *images[2]) {
    const Pact *pact = prover->pact;
    Meeting first = {.deed = pact->is_declared ? DEED_FIRST : DEED_FREE};
    terms_clear(&prover->terms);
    prover->count = 0;
    prover->has_failed = false;
    if (prover->stamp > UINT32_MAX / 2) {
        prover->stamp = 0;
        memset(prover->joins, 0, sizeof prover->joins);
    }
    for (int part = 0; part < PART_COUNT; part++) {
        Value any = term_unknown(&prover->terms, part < PART_X2 ? GRADE_PLAIN : GRADE_ODD);
        bool is_dropped = part < PART_X && (images[0]->loaded & ~images[1]->loaded) >> part & 1;
        for (int side = 0; side < 2; side++) {
            bool is_loaded = part < PART_X && images[side]->loaded >> part & 1;
            first.sides[side].parts[part] =
                is_loaded    ? term_number(&prover->terms, images[side]->values[part])
                : is_dropped ? term_unknown(&prover->terms, GRADE_PLAIN)
                             : any;
        }
    }
    bool minds_cell = reads_cell_back(images[0]) || reads_cell_back(images[1]);
    for (int side = 0; side < 2; side++) {
        Runner *runner = &prover->runners[side];
        runner->image = images[side];
        runner->minds_cell = minds_cell;
        runner->is_lost = false;
        runner->made_count = runner->perils = 0;
        runner->work = 0;
        first.sides[side].position.pc =
            pact->start == NO_MARK ? 0 : images[side]->marks[pact->start];
    }
    for (int lifts = 0; lifts < 2; lifts++) {
        first.sides[0].position.lifts = first.sides[1].position.lifts = lifts;
        arrive(prover, &first);
    }
}

bool prove_same(Prover *prover, const Image *model, const Image *draft, uint64_t *work) {
    prover->work = 0;
    begin(prover, (const Image *[]){model, draft});
    int visits = 0;
    for (bool has_visited = true; has_visited && !prover->has_failed;) {
        has_visited = false;
        for (int i = 0; i < prover->count && !prover->has_failed; i++) {
            Meeting *meeting = &prover->meetings[i];
            if (!meeting->is_due) {
                continue;
            }
            meeting->is_due = false;
            has_visited = true;
            if (meeting->deed <= DEED_FREE) {
                visit_rest(prover, *meeting);
            } else {
                visit_run(prover, *meeting);
            }
            prover->work += WORK_VISIT;
            prover->has_failed |= ++visits > VISITS_MAX || prover->terms.is_full;
        }
    }
    *work += prover->work + prover->runners[0].work + prover->runners[1].work;
    return !prover->has_failed;
}

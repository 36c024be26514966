/* The shrinker, for the page. It works in short slices, so that it can be stopped at any time. */
#include "workshop/shrink/shrink.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/cast.h"
#include "wasm/service.h"

typedef struct {
    Shrink *shrink;
} State;

static void write_progress(const Shrink *shrink, bool is_done, Json *reply) {
    ShrinkProgress progress = shrink_progress(shrink);
    json_bool(reply, "done", is_done);
    json_int(reply, "percent", is_done ? 100 : progress.percent);
    json_int(reply, "before", progress.before);
    json_int(reply, "best", progress.best);
}

/* {listing, target?, keeps?, preload?, tested?, steps?} → {done, percent, before, best}. `target`
 * is the id of the result's model. It drops any earlier search. */
static bool start(void *context, const Request *request, Json *reply, Error *error) {
    State *state = context;
    const char *target = request_string(request, "target"),
               *keeps = request_string(request, "keeps");
    ShrinkOptions options = {.may_preload = request_int(request, "preload", 0),
                             .allows_tested = request_int(request, "tested", 0),
                             .steps = (uint64_t)max_int(request_int(request, "steps", 0), 0)};
    options.has_model = target && model_parse(target, &options.model);
    shrink_free(state->shrink);
    state->shrink = NULL;
    Listing *listing = memory_new(sizeof *listing);
    if ((!keeps || !*keeps || shrink_parse_keeps(keeps, &options.keeps, error)) &&
        request_listing(request, "listing", listing, error)) {
        Casting *casting = cast_listing(listing);
        options.casting = casting;
        state->shrink = shrink_new(listing, options, error);
        free(casting);
    }
    free(listing);
    if (state->shrink) {
        write_progress(state->shrink, false, reply);
    }
    return state->shrink;
}

static bool has_begun(const State *state, Error *error) {
    return state->shrink || fail(error, 0, N_("no listing is being shrunk"));
}

/* {} → {done, percent, before, best}, after about a twentieth of a second's work. */
static bool advance(void *context, const Request *request, Json *reply, Error *error) {
    (void)request;
    State *state = context;
    if (!has_begun(state, error)) {
        return false;
    }
    write_progress(state->shrink, !shrink_advance(state->shrink, NULL), reply);
    return true;
}

/* {} → as shrink_result_json: the best so far. The search is then over. */
static bool finish(void *context, const Request *request, Json *reply, Error *error) {
    (void)request;
    State *state = context;
    if (!has_begun(state, error)) {
        return false;
    }
    ShrinkResult *result = shrink_result(state->shrink);
    shrink_result_json(result, reply);
    shrink_result_free(result);
    shrink_free(state->shrink);
    state->shrink = NULL;
    return true;
}

static const Handler HANDLERS[] = {{"start", start}, {"advance", advance}, {"finish", finish}, {0}};

const Service shrink_service = {"shrink", sizeof(State), HANDLERS};

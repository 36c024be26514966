/* eggog solve reversi: gives the engine its threads, and watches it for the user. */
#include "cli/reversi_input.h"
#include "cli/reversi_output.h"
#include "host/host.h"
#include "host/progress.h"
#include "host/report.h"

#include <pthread.h>

enum {
    MOST_EMPTIES = 36,
    REVIEW_EXACT_EMPTIES = 22,
    REVIEW_DEPTH = 9,
    DEFAULT_MEGABYTES = 256,
    MOST_MEGABYTES = 65536,
    THREAD_STACK_BYTES = 2 << 20,
};

typedef struct {
    void (*work)(void *job, int thread);
    void *job;
    int index;
    pthread_t id;
} Worker;

static void *run_worker(void *context) {
    Worker *worker = context;
    worker->work(worker->job, worker->index);
    return NULL;
}

/* Any one thread can finish a job alone, so those that the system refuses are done without. */
static void together(int threads, void (*work)(void *job, int thread), void *job) {
    Worker workers[REVERSI_MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    int started = 1;
    for (; started < threads; started++) {
        workers[started] = (Worker){.work = work, .job = job, .index = started};
        if (pthread_create(&workers[started].id, &attributes, run_worker, &workers[started]) != 0) {
            break;
        }
    }
    pthread_attr_destroy(&attributes);
    work(job, 0);
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].id, NULL);
    }
}

typedef struct {
    Progress progress;
    double start;
} Watcher;

static bool watch(void *context, const ReversiProgress *found) {
    Watcher *watcher = context;
    if (found->empties > 0 && progress_is_due(&watcher->progress)) {
        progress_show(&watcher->progress,
                      N_("%d empty: score %+d…%+d, likely %+d; %.0f million positions, %.0f s"),
                      found->empties, found->lower, found->upper, found->guess,
                      (double)found->nodes / 1e6, host_seconds() - watcher->start);
    }
    return !host_interrupted();
}

/* Both return false when interrupted. */
static bool solve(const Args *args, ReversiEngine *engine, const ReversiRecord *record, Text *out) {
    double start = host_seconds();
    Solution solution = {.result = reversi_solve(engine, record->board, 0)};
    if (!solution.result.is_exact) {
        return false;
    }
    solution.line_length = reversi_best_line(engine, record->board, solution.result, solution.line);
    solution.nodes = reversi_engine_nodes(engine);
    solution.seconds = host_seconds() - start;
    (args->json ? solution_print_json : solution_print)(out, record, &solution);
    return solution.line_length >= 0;
}

static bool review(const Args *args, ReversiEngine *engine, const ReversiRecord *record,
                   Text *out) {
    Review reviewed;
    if (!reversi_review(engine, record, REVIEW_EXACT_EMPTIES, REVIEW_DEPTH, &reviewed)) {
        return false;
    }
    (args->json ? review_print_json : review_print)(out, record, &reviewed);
    return true;
}

static int search(const Args *args, const ReversiRecord *record, ReversiOptions options) {
    Watcher watcher = {progress_new(args->lang), host_seconds()};
    options.together = together;
    options.watch = watch;
    options.watcher = &watcher;
    ReversiEngine *engine = reversi_engine_new(&options);
    if (!engine) {
        report(args->lang, N_("there is not enough memory; ask for less with --memory"));
        return STATUS_BAD_INPUT;
    }
    Text out = {.lang = args->lang};
    bool is_done = (args_has(args, "review") ? review : solve)(args, engine, record, &out);
    is_done &= progress_end(&watcher.progress);
    if (is_done) {
        print_result(&out);
    }
    text_free(&out);
    reversi_engine_free(engine);
    return is_done ? STATUS_DONE : STATUS_INTERRUPTED;
}

static int run(const Args *args) {
    int64_t threads = 1, megabytes = DEFAULT_MEGABYTES;
    if (!args_int(args, "threads", 1, REVERSI_MAX_THREADS, &threads) ||
        !args_int(args, "memory", 1, MOST_MEGABYTES, &megabytes)) {
        return STATUS_BAD_INPUT;
    }
    ReversiRecord record;
    int status = reversi_input_read(args, &record);
    if (status != STATUS_DONE) {
        return status;
    }
    int empties = reversi_empties(record.board, record.size);
    if (args_has(args, "review")) {
        if (record.count == 0) {
            return usage_error(args, N_("--review needs the moves of a game"));
        }
        empties = REVIEW_EXACT_EMPTIES;
    } else if (reversi_is_over(record.board, record.size)) {
        empties = 0;
    } else if (empties > MOST_EMPTIES) {
        report(args->lang,
               N_("too many empty squares to solve: %d, where the limit is %d. Give a later "
                  "position, or try --review or --size 4"),
               empties, MOST_EMPTIES);
        return STATUS_BAD_INPUT;
    }
    size_t most = (size_t)min_int(megabytes << 20, PTRDIFF_MAX);
    return search(args, &record,
                  (ReversiOptions){.size = record.size,
                                   .table_bytes = reversi_table_bytes(empties, most),
                                   .is_portable = args_has(args, "portable"),
                                   .threads = (int)threads});
}

static const Option OPTIONS[] = {
    {"board", "SQUARES", N_("64, 36 or 16 of X, O and -, row by row from a1"), 0},
    {"side", "X|O", N_("who is to move on that board; X is Black"), 0},
    {"moves", "TRANSCRIPT", N_("the moves so far, such as f5d6c3"), 0},
    {"resume", "FILE", N_("a saved game; the same as FILE"), 0},
    {"size", "4|6|8", N_("the board of a transcript (default 8)"), 0},
    {"set", "size=N", N_("the same as --size"), 0},
    {"game", "N", N_("which game of a file with many; the same as --set game=N"), 0},
    FROM_OPTION(N_("transcript, pgn, ggf or obf")),
    ENCODING_OPTION,
    {"review", NULL, N_("find the mistakes of the game, and the move that lost it"), 0},
    {"threads", "N", N_("search on N threads (default 1)"), 0},
    {"memory", "MB", N_("the most for the table of positions (default 256)"), 0},
    {"portable", NULL, N_("do not use AVX2"), 0},
    {0},
};

const Command solve_reversi_command = {
    .name = "solve reversi",
    .order = 74,
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("solve a Reversi ending exactly, or review a game"),
    .details = N_("FILE is a saved game, a transcript, PGN, GGF, OBF or WTHOR. The score is how "
                  "many discs the mover "
                  "ends ahead; the winner gets any squares left empty.\n\n"
                  "Up to 24 empty squares take seconds. Each further one takes two or three times "
                  "as long, and the limit is 36."),
    .examples = "eggog solve reversi --size 4\n"
                "eggog solve reversi --board ----XXX--XO----- --side O --json\n"
                "eggog solve reversi game.txt --threads 2\n"
                "eggog solve reversi game.save --review\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};

#include "host/outside.h"

#include "base/memory.h"
#include "base/words.h"
#include "host/files.h"
#include "host/host.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANSWER_BYTES_MAX = 1000, PARTING_MS = 200 };

typedef struct Hired Hired;
struct Hired {
    Outsider outsider; /* first, so that a pointer to it is a pointer to this */
    char *command;
    pid_t process; /* 0 while it does not run; it leads a group of its own */
    int channel;   /* both its input and its output */
    Hired *next;
};

static Hired *hired;
static double limit_seconds = OUTSIDE_SECONDS;

static bool start(Hired *player, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return fail(error, 0, N_("it cannot be started: %s"), file_cause(error->lang));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *words[] = {"sh", "-c", player->command, NULL};
    int failure = posix_spawn(&player->process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close(ends[1]);
    player->channel = ends[0];
    if (failure) {
        close(ends[0]);
        player->process = 0;
        return fail(error, 0, N_("it cannot be started: %s"), strerror(failure));
    }
    return true;
}

/* It is told that its input has ended, and has a moment to finish by itself. */
static void stop(Hired *player) {
    if (player->process) {
        shutdown(player->channel, SHUT_WR);
        poll(&(struct pollfd){.fd = player->channel}, 1, PARTING_MS);
        kill(-player->process, SIGKILL);
        while (waitpid(player->process, NULL, 0) < 0 && errno == EINTR) {
        }
        close(player->channel);
        player->process = 0;
    }
}

static bool await(const Hired *player, short event, double deadline, Error *error) {
    for (double left; !host_interrupted() && (left = deadline - host_seconds()) > 0;) {
        struct pollfd channel = {.fd = player->channel, .events = event};
        if (poll(&channel, 1, (int)ceil(1000 * fmin(left, 0.5))) > 0) {
            return true;
        }
    }
    return fail(error, 0, N_("it gave no answer in %g s; does it flush its output?"),
                limit_seconds);
}

static bool fail_as_gone(Error *error) {
    return fail(error, 0, N_("it ended with no answer"));
}

static bool tell(const Hired *player, const char *bytes, double deadline, Error *error) {
    for (size_t left = strlen(bytes); left > 0;) {
        if (!await(player, POLLOUT, deadline, error)) {
            return false;
        }
        ssize_t count = send(player->channel, bytes, left, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count < 0 && errno != EAGAIN) {
            break; /* it may have answered before it ended */
        }
        bytes += max_int(count, 0);
        left -= (size_t)max_int(count, 0);
    }
    return true;
}

/* Takes no byte past the line's end, so that nothing is held between two questions. */
static bool hear(const Hired *player, Text *answer, double deadline, Error *error) {
    char line[ANSWER_BYTES_MAX + 1] = "";
    for (size_t length = 0; length < ANSWER_BYTES_MAX; length++) {
        if (!await(player, POLLIN, deadline, error)) {
            return false;
        }
        if (read(player->channel, &line[length], 1) != 1) {
            return fail_as_gone(error);
        }
        if (line[length] == '\n') {
            text_add_printable(answer, trim(line));
            return true;
        }
    }
    return fail(error, 0, N_("the line is longer than %d bytes"), ANSWER_BYTES_MAX);
}

static bool ask(Outsider *outsider, const char *position, Text *answer, Error *error) {
    Hired *player = (Hired *)outsider;
    double deadline = host_seconds() + limit_seconds;
    bool is_answered = (player->process || start(player, error)) &&
                       tell(player, position, deadline, error) &&
                       tell(player, "\n", deadline, error) && hear(player, answer, deadline, error);
    if (!is_answered) {
        stop(player);
    }
    return is_answered;
}

Outsider *outside_hire(void *context, const char *command) {
    (void)context;
    Hired *player = memory_new(sizeof *player);
    *player = (Hired){.outsider = {ask}, .command = memory_copy_string(command), .next = hired};
    hired = player;
    return &player->outsider;
}

void outside_limit(double seconds) {
    limit_seconds = seconds;
}

void outside_stop(void) {
    for (Hired *player = hired; player; player = player->next) {
        stop(player);
    }
}

void outside_release(void) {
    outside_stop();
    for (Hired *next; hired; hired = next) {
        next = hired->next;
        free(hired->command);
        free(hired);
    }
}

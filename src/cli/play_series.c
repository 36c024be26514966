#include "cli/play_series.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "host/disk.h"
#include "host/host.h"
#include "host/outside.h"
#include "host/progress.h"
#include "host/report.h"
#include "play/frame.h"
#include "rules/referee.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 16, COUNT_WIDTH = 11 };

typedef struct {
    int seat_count, games, faults;
    int outcomes[SEATS_MAX][3]; /* losses, draws and wins */
    uint64_t *plays;            /* a hash of each game's moves */
} Score;

static void count_game(Score *score, const Play *play, Lang lang) {
    Frame frame;
    frame_build(&frame, play);
    score->seat_count = frame.seat_count;
    for (int seat = 0; seat < frame.seat_count; seat++) {
        score->outcomes[seat][frame.seats[seat].outcome - OUTCOME_LOSS]++;
    }
    if (frame.fault && score->faults++ == 0) {
        report(lang, N_("seed %llu: %s"), (unsigned long long)play_config(play)->seed, frame.fault);
    }
    Text save = {0};
    play_save(play, &save);
    const char *moves = strstr(save.bytes, "\nmove ");
    score->plays[score->games++] = moves ? disk_hash(moves, strlen(moves)) : 0;
    text_free(&save);
    frame_free(&frame);
}

static int by_value(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* Players that never vary play one game many times, and their score then means little. */
static int count_different(Score *score) {
    qsort(score->plays, score->games, sizeof *score->plays, by_value);
    int count = 0;
    for (int i = 0; i < score->games; i++) {
        count += i == 0 || score->plays[i] != score->plays[i - 1];
    }
    return count;
}

static void write_json(Text *out, Score *score, const Config *config) {
    Json json = {.out = out};
    char seed[24];
    snprintf(seed, sizeof seed, "%llu", (unsigned long long)config->seed);
    json_begin_object(&json, NULL);
    json_int(&json, "games", score->games);
    json_int(&json, "different", count_different(score));
    json_int(&json, "faults", score->faults);
    json_raw(&json, "seed", seed);
    json_begin_array(&json, "seats");
    for (int seat = 0; seat < score->seat_count; seat++) {
        json_begin_object(&json, NULL);
        json_string(&json, "player", player_id(config->game, &config->seats[seat]));
        json_int(&json, "wins", score->outcomes[seat][2]);
        json_int(&json, "draws", score->outcomes[seat][1]);
        json_int(&json, "losses", score->outcomes[seat][0]);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void write_table(Text *out, Score *score, const Config *config) {
    static const char *const HEADS[] = {NC_("series", "wins"), NC_("series", "draws"),
                                        NC_("series", "losses")};
    const char *players[SEATS_MAX];
    int player_width = 0;
    for (int seat = 0; seat < score->seat_count; seat++) {
        players[seat] = tr(out->lang, player_label(config->game, &config->seats[seat]));
        player_width = (int)max_int(player_width, utf8_length(players[seat]) + 2);
    }
    text_repeat(out, " ", NAME_WIDTH + player_width + 5);
    for (int i = 0; i < COUNT_OF(HEADS); i++) {
        text_add_padded(out, tr(out->lang, HEADS[i]), i + 1 < COUNT_OF(HEADS) ? COUNT_WIDTH : 0);
    }
    for (int seat = 0; seat < score->seat_count; seat++) {
        Text name = {.lang = out->lang};
        game_print_seat(&name, config->game, seat);
        text_printf(out, "\n%d  ", seat);
        text_add_padded(out, text_string(&name), NAME_WIDTH);
        text_add_char(out, ' ');
        text_add_padded(out, players[seat], player_width);
        const int *counts = score->outcomes[seat];
        text_printf(out, " %-*d%-*d%d", COUNT_WIDTH, counts[2], COUNT_WIDTH, counts[1], counts[0]);
        text_free(&name);
    }
    text_add_char(out, '\n');
    text_say(out, N_("Games: %d, from seed %llu. Different games: %d. Ended by a fault: %d."),
             score->games, (unsigned long long)config->seed, count_different(score), score->faults);
}

int play_series(Config config, int games, Lang lang, bool is_json) {
    Score score = {.plays = memory_new(games * sizeof *score.plays)};
    Progress progress = progress_new(lang);
    Error error = {.lang = lang};
    bool is_played = true;
    for (Config next = config; is_played && score.games < games && !host_interrupted();
         next.seed++) {
        Play *play = play_new(&next, lang, true, &error);
        is_played = play != NULL;
        while (play && !host_interrupted() && play_do(play, "next", NULL)) {
        }
        outside_stop();
        if (play && !host_interrupted()) {
            count_game(&score, play, lang);
        }
        play_free(play);
        if (progress_is_due(&progress)) {
            progress_show(&progress, N_("game %d of %d"), score.games, games);
        }
    }
    bool is_whole = progress_end(&progress);
    Text out = {.lang = lang};
    if (score.games > 0) {
        (is_json ? write_json : write_table)(&out, &score, &config);
        print_result(&out);
    }
    text_free(&out);
    free(score.plays);
    return !is_played ? report_error(NULL, &error) : is_whole ? STATUS_DONE : STATUS_INTERRUPTED;
}

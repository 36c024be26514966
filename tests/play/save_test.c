#include "base/words.h"
#include "play/save.h"
#include "support/playing.h"

#include <string.h>

static Text save_of(const Play *play) {
    Text save = {0};
    play_save(play, &save);
    return save;
}

static Play *load(const char *text) {
    Error error = {0};
    Play *play = play_load(text, LANG_EN, true, &error);
    if (!play) {
        fail_msg("line %d: %s", error.line, error.message);
    }
    return play;
}

TEST(any_text_comes_back_byte_for_byte) {
    static const char *const PARTS[] = {"a",   " ", "\t", "\n",   "\n",   "\r",           "\\",
                                        "x41", "я", "#",  "\x1A", "\xFF", "\xEF\xBB\xBF", "end"};
    Rng rng = rng_new(17, 0);
    for (int round = 0; round < 3000; round++) {
        Text text = {0}, lines = {0}, again = {0};
        for (int i = (int)rng_below(&rng, 8); i > 0; i--) {
            text_add(&text, PARTS[rng_below(&rng, COUNT_OF(PARTS))]);
        }
        save_embed(&lines, "data", text_string(&text));
        assert_null(strpbrk(lines.bytes, "\r\x1A\xFF\xEF"));
        bool is_ended = false;
        for (char *rest = lines.bytes, *line; (line = cut_line(&rest));) {
            line += strlen("data");
            assert_true(save_extract(&again, line + (*line == ' '), &is_ended, NULL));
        }
        assert_string_equal(text_string(&again), text_string(&text));
        text_free(&text);
        text_free(&lines);
        text_free(&again);
    }
}

TEST(a_listing_keeps_its_registers_start_and_keys) {
    Config config = test_config("bachet 1=example");
    Program *program = &config.seats[1].program;
    program->has_value[9] = dec_parse("-1.5e-3", &program->values[9]);
    program->has_start = true;
    program->start = 0;
    strcpy(program->keys, "В/О С/П");
    Play *play = test_start(&config);
    Text save = save_of(play);
    Play *again = load(save.bytes);
    const Program *held = &play_config(again)->seats[1].program;
    assert_memory_equal(held->code, program->code, sizeof held->code);
    assert_true(held->has_value[9] && held->values[9].bits == program->values[9].bits);
    assert_true(held->has_start);
    assert_string_equal(held->keys, program->keys);
    text_free(&save);
    play_free(play);
    play_free(again);
}

/* The two files are one game, as each version writes it. */
TEST(both_versions_open_and_go_on_alike) {
    Text saves[2];
    for (int i = 0; i < 2; i++) {
        Text file = {0};
        read_test_file(
            i ? "tests/fixtures/save/version-2.save" : "tests/fixtures/save/version-1.save", &file);
        Play *play = load(file.bytes);
        play_set_paced(play, false);
        test_do(play, "take 2");
        test_last_moves(play, "take 2; take 2");
        saves[i] = save_of(play);
        play_free(play);
        text_free(&file);
    }
    assert_string_equal(strstr(saves[0].bytes, "\nmove"), strstr(saves[1].bytes, "\nmove"));
    text_free(&saves[0]);
    text_free(&saves[1]);
}

TEST(version_2_holds_escaped_data_help_and_a_lent_seat) {
    Text file = {0};
    read_test_file("tests/fixtures/save/version-2-exam.save", &file);
    Play *play = load(file.bytes);
    assert_string_equal(play_config(play)->setup.data, "7 \\ 2? | 3 \nTwo? | 2");
    Text save = save_of(play);
    assert_string_equal(save.bytes, file.bytes);
    text_free(&save);
    text_free(&file);
    play_free(play);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

/* How many lines lie between the common beginning and the common end, in the text that has more. */
static int count_changed(const char *one, const char *other) {
    size_t a = strlen(one), b = strlen(other), start = 0;
    while (start < a && one[start] == other[start]) {
        start++;
    }
    while (a > start && b > start && one[a - 1] == other[b - 1]) {
        a--, b--;
    }
    return (int)max_int(count_lines(one + start) - count_lines(one + a),
                        count_lines(other + start) - count_lines(other + b));
}

/* Deletes, doubles, wraps or mistypes the line that holds a random byte. */
static Text damage(const Text *save, Rng *rng) {
    static const char TYPOS[] = "0123456789abcxyz #\\";
    const char *at = save->bytes + rng_below(rng, save->length), *start = at;
    while ((*at & 0xC0) == 0x80 || (at > save->bytes && *at == '\n')) {
        start = --at;
    }
    while (start > save->bytes && start[-1] != '\n') {
        start--;
    }
    const char *end = strchr(at, '\n') + 1;
    int kind = (int)rng_below(rng, 4);
    Text out = {0};
    text_add_bytes(&out, save->bytes,
                   (size_t)((kind == 0   ? start
                             : kind == 1 ? end
                                         : at) -
                            save->bytes));
    if (kind >= 2) {
        text_add_char(&out, kind == 2 ? '\n' : TYPOS[rng_below(rng, strlen(TYPOS))]);
    }
    text_add(&out, kind == 0 ? end : kind == 1 ? start : at + (kind == 3 && !(*at & 0x80)));
    return out;
}

TEST(a_damaged_line_is_refused_or_changes_that_line_alone) {
    Config with_data = test_config("matrix-games 1=random");
    with_data.setup.data = "1 -2\n-3 4\n";
    Play *plays[] = {test_play("bachet heap=30 1=example"), test_play("code-breaking 0=best"),
                     test_start(&with_data)};
    Rng rng = rng_new(16, 0);
    for (int i = 0; i < COUNT_OF(plays); i++) {
        test_do(plays[i], "auto; auto");
        Text save = save_of(plays[i]);
        int refused = 0;
        for (int round = 0; round < 150; round++) {
            Text damaged = damage(&save, &rng);
            Error error = {0};
            Play *play = play_load(damaged.bytes, LANG_EN, true, &error);
            Text again = play ? save_of(play) : (Text){0};
            if (play ? count_changed(save.bytes, again.bytes) > 1 : error.line < 1) {
                fail_msg("%s\nwas read as\n%s", damaged.bytes, text_string(&again));
            }
            refused += !play;
            play_free(play);
            text_free(&again);
            text_free(&damaged);
        }
        assert_in_range(refused, 75, 149);
        text_free(&save);
        play_free(plays[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_comes_back_byte_for_byte),
        cmocka_unit_test(a_listing_keeps_its_registers_start_and_keys),
        cmocka_unit_test(both_versions_open_and_go_on_alike),
        cmocka_unit_test(version_2_holds_escaped_data_help_and_a_lent_seat),
        cmocka_unit_test(a_damaged_line_is_refused_or_changes_that_line_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

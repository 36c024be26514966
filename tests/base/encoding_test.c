#include "base/encoding.h"
#include "support/test.h"

#include <iconv.h>
#include <string.h>

static void check_round_trip(const char *encoding, bool is_named, const char *sample,
                             const char *clean) {
    char encoded[512], *in = (char *)sample, *out = encoded;
    size_t in_left = strlen(sample), out_left = sizeof encoded;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &in, &in_left, &out, &out_left), 0);
    iconv_close(converter);
    Text text = {0};
    assert_true(text_decode(is_named ? encoding : NULL, encoded, out - encoded, &text, NULL));
    assert_string_equal(text_string(&text), clean);
    text_free(&text);
}

TEST(unicode_is_read_and_the_rest_by_name) {
    static const char *const ENCODINGS[] = {"UTF-8",  "UTF-16", "UTF-16LE", "UTF-16BE",
                                            "CP1251", "KOI8-R", "CP866"};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        check_round_trip(ENCODINGS[i], i >= 2, "Сколько метров?\r\n", "Сколько метров?\n");
        check_round_trip(ENCODINGS[i], i >= 2, "ИП1 П2\rБП 00 С/П\r", "ИП1 П2\nБП 00 С/П\n");
    }
    check_round_trip("CP1252", true, "Café crème", "Café crème");
    check_round_trip("UTF-8", false, "\uFEFFone\u200B\n\x1A\x1A", "one\n");
}

static void check_refusal(const char *encoding, const char *bytes, size_t size, int line,
                          const char *cause) {
    Text text = {0};
    Error error = {0};
    assert_false(text_decode(encoding, bytes, size, &text, &error));
    assert_int_equal(text.length, 0);
    assert_int_equal(error.line, line);
    assert_non_null(strstr(error.message, cause));
    text_free(&text);
}

TEST(nothing_is_guessed) {
    check_refusal(NULL, "да\r\nCaf\xE9 cr", 13, 2, "--encoding");
    check_refusal(NULL, "cut \xD0", 5, 1, "--encoding");
    check_refusal(NULL, "o\0n\0e\0", 6, 1, "utf-16le");
    check_refusal("klingon", "one", 3, 0, "no encoding");
    check_refusal("utf-8//IGNORE", "one", 3, 0, "no encoding");
}

TEST(marks_of_direction_are_not_printed) {
    Text text = {0};
    text_add_printable(&text, "a\xE2\x80\xAE"
                              "b\x1B"); /* NOLINT(misc-misleading-bidirectional) */
    assert_string_equal(text_string(&text), "a\uFFFDb\uFFFD");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unicode_is_read_and_the_rest_by_name),
        cmocka_unit_test(nothing_is_guessed),
        cmocka_unit_test(marks_of_direction_are_not_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

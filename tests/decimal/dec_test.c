#include "base/rng.h"
#include "decimal/num.h"
#include "decimal/serial/serial.h"
#include "support/test.h"

#include <math.h>

static Dec number(const char *text) {
    Dec x;
    assert_true(dec_parse(text, &x));
    return x;
}

static void assert_dec(Dec got, const char *wanted) {
    char text[DEC_TEXT_SIZE];
    assert_string_equal(dec_format_short(got, text), wanted);
}

static void assert_binary(DecStatus operation(Dec, Dec, Dec *), const char *y, const char *x,
                          const char *wanted) {
    Dec result;
    assert_int_equal(operation(number(y), number(x), &result), DEC_OK);
    assert_dec(result, wanted);
}

static Num random_num(Rng *rng) {
    int32_t m = (int32_t)(rng_next(rng) % (2 * E8 - 1)) - (E8 - 1);
    int32_t unit = (int32_t)NUM_POWERS[rng_next(rng) % 8];
    int reach = rng_next(rng) % 8 == 0 ? 90 : (int)(rng_next(rng) % 10);
    return num_normal(m - m % unit, (int)(rng_next(rng) % (2 * (unsigned)reach + 1)) - reach);
}

TEST(keeps_the_machines_oddities) {
    assert_binary(dec_power, "2", "2", "3.9999996");
    assert_binary(dec_sub, "1", "0.99999999", "0");
    assert_binary(dec_add, "1", "4.45e-8", "1.0000001");
    assert_binary(dec_mul, "#00008FACE123", "10", "96.134123");
    assert_binary(dec_mul, "10", "#00008FACE123", "89.000123");
    assert_dec(dec_max(number("5"), number("0")), "0");
    assert_dec(dec_fraction(number("-3")), "#000900000000");
}

TEST(says_why_it_refuses) {
    Dec result = number("7");
    assert_int_equal(dec_div(result, number("0"), &result), DEC_DIVISION_BY_ZERO);
    assert_int_equal(dec_sqrt(number("-1"), &result), DEC_DOMAIN);
    assert_int_equal(dec_tg(number("90"), ANGLE_DEGREES, &result), DEC_DOMAIN);
    assert_int_equal(dec_sin(number("1e10"), ANGLE_RADIANS, &result), DEC_RANGE);
    assert_dec(result, "7");
}

TEST(reads_numbers) {
    assert_dec(number("-1,5"), "-1.5");
    assert_dec(number(".5E-12"), "5e-13");
    assert_dec(number("0.0000000001234567891"), "1.2345679e-10");
    assert_dec(number("999999995"), "1e+09");
    const char *const BAD[] = {"",       "-",    "1e",  "1.2.3",        "1e100",
                               "1e-100", "#123", "1 2", "1e99999999999"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Dec x;
        assert_false(dec_parse(BAD[i], &x));
    }
}

TEST(converts_c_numbers) {
    assert_dec(dec_from_int(INT64_MIN), "-9.223372e+18");
    assert_dec(dec_from_double(0.1 + 0.2), "0.3");
    assert_dec(dec_from_double(-INFINITY), "-9.9999999e+99");
    assert_dec(dec_from_double(1e-200), "0");
    assert_dec(dec_from_double(NAN), "0");
    assert_true(dec_to_double(number("1.2345678e-40")) == 1.2345678e-40);
}

TEST(any_content_survives_text_and_any_function) {
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        uint64_t mask = i % 2 ? 0xFFFFFFFFFFFF : 0x917977777777;
        uint64_t nibbles = rng_next(&rng) & mask;
        Dec x = dec_from_nibbles(nibbles);
        char text[DEC_TEXT_SIZE];
        assert_int_equal(dec_nibbles(x), nibbles);
        assert_int_equal(number(dec_format(x, text)).bits, x.bits);
        Dec result = x;
        dec_power(x, result, &result);
        dec_cos(x, i % ANGLE_COUNT, &result);
        dec_arctg(x, i % ANGLE_COUNT, &result);
        dec_div(result, x, &result);
        assert_int_equal(dec_from_nibbles(dec_nibbles(result)).bits, result.bits);
    }
}

static void assert_same(DecStatus status, Dec binary, const Work *work, Serial serial) {
    assert_int_equal(status == DEC_OK, work->status == DEC_OK);
    assert_true(status != DEC_OK || serial_pack(serial).bits == binary.bits);
}

#define COMPARE(in_binary, in_nibbles)                                                             \
    do {                                                                                           \
        Work work = {0};                                                                           \
        Serial serial = in_nibbles;                                                                \
        DecStatus status = in_binary;                                                              \
        assert_same(status, result, &work, serial);                                                \
    } while (false)

/* The two are written apart, so each checks the other's short cuts. */
TEST(the_serial_adder_agrees_with_binary_on_regular_numbers) {
    Rng rng = {2};
    for (int i = 0; i < 6000; i++) {
        Dec y = num_pack(random_num(&rng));
        Dec x = num_pack(random_num(&rng));
        Serial a = serial_of(y);
        Serial b = serial_of(x);
        Angle angle = i % ANGLE_COUNT;
        Dec result = {0};
        COMPARE(dec_add(y, x, &result), serial_add(&work, a, b));
        COMPARE(dec_sub(y, x, &result), serial_sub(&work, a, b));
        COMPARE(dec_mul(y, x, &result), serial_mul(&work, a, b));
        COMPARE(dec_div(y, x, &result), serial_div(&work, a, b));
        COMPARE(dec_sqrt(x, &result), serial_sqrt(&work, b));
        COMPARE(dec_pow10(x, &result), serial_pow10(&work, b));
        COMPARE(dec_exp(x, &result), serial_exp(&work, b));
        COMPARE(dec_lg(x, &result), serial_lg(&work, b));
        COMPARE(dec_power(y, x, &result), serial_power(&work, a, b));
        COMPARE(dec_sin(x, angle, &result), serial_ratio(&work, RATIO_SINE, b, angle));
        COMPARE(dec_tg(x, angle, &result), serial_ratio(&work, RATIO_TANGENT, b, angle));
        COMPARE(dec_arccos(x, angle, &result), serial_arc(&work, RATIO_COSINE, b, angle));
        COMPARE(dec_arctg(x, angle, &result), serial_arc(&work, RATIO_TANGENT, b, angle));
    }
}

TEST(the_root_is_exact) {
    for (int32_t m = E7; m < E8; m += 997) {
        for (int odd = 0; odd <= 1; odd++) {
            int64_t square = (int64_t)m * (odd ? E8 : E7);
            int64_t root = num_sqrt((Num){m, odd}).m;
            assert_true(root * root <= square && (root + 1) * (root + 1) > square);
        }
    }
}

/* A whole quotient, and the nearest below one, are where a double could slip. */
TEST(quotients_and_shifts_are_exact) {
    Rng rng = {3};
    for (int i = 0; i < 100000; i++) {
        int32_t divisor = E8 - 1 - (int32_t)(rng_next(&rng) % (i % 2 ? 1000 : 9 * E7));
        int32_t quotient = E7 + (int32_t)(rng_next(&rng) % (8 * E7));
        int64_t product = (int64_t)quotient * divisor;
        assert_int_equal(num_quotient((double)product, divisor), quotient);
        assert_int_equal(num_quotient((double)(product - 1), divisor), quotient - 1);
        uint32_t value = (UINT32_C(1) << 29) - 1 - (uint32_t)(rng_next(&rng) % (5 * E8));
        uint32_t whole = value - value % NUM_POWERS[i % 9];
        assert_int_equal(num_shifted(whole, i % 9), whole / NUM_POWERS[i % 9]);
        assert_int_equal(num_shifted(value, i % 9), whole / NUM_POWERS[i % 9]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_machines_oddities),
        cmocka_unit_test(says_why_it_refuses),
        cmocka_unit_test(reads_numbers),
        cmocka_unit_test(converts_c_numbers),
        cmocka_unit_test(any_content_survives_text_and_any_function),
        cmocka_unit_test(the_serial_adder_agrees_with_binary_on_regular_numbers),
        cmocka_unit_test(the_root_is_exact),
        cmocka_unit_test(quotients_and_shifts_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include "host/reading.h"

#include <math.h>
#include <string.h>

void check_near(double got, double wanted, double tolerance, const char *file, int line) {
    if (!(fabs(got - wanted) <= tolerance)) {
        print_error("%.12g is not within %g of %.12g\n", got, tolerance, wanted);
        _fail(file, line);
    }
}

void check_contains(const char *string, const char *part, const char *file, int line) {
    if (!string || !strstr(string, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, string ? string : "(null)");
        _fail(file, line);
    }
}

void read_test_file(const char *path, Text *bytes) {
    Error error = {0};
    if (!file_read(path, bytes, &error)) {
        fail_msg("%s: %s", path, error.message);
    }
}

void need_shared(void) {
    if (!file_exists("../shared/commands.md")) {
        skip();
    }
}

void read_shared(const char *path, Text *bytes) {
    need_shared();
    Text whole = {0};
    text_printf(&whole, "../shared/%s", path);
    read_test_file(text_string(&whole), bytes);
    text_free(&whole);
}

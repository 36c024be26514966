#include "basic/dialect.h"

#include "base/utf8.h"

static const char *const NAMES[] = {"auto", "book", "minimal", "microsoft", "quick"};

const char *basic_dialect_name(BasicDialect dialect) {
    return NAMES[dialect];
}

bool basic_dialect_find(const char *name, BasicDialect *dialect) {
    for (BasicDialect each = BASIC_AUTO; each <= BASIC_QUICK; each++) {
        if (utf8_alike(name, NAMES[each])) {
            *dialect = each;
            return true;
        }
    }
    return false;
}

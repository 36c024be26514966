#include "base/error.h"

#include "base/text.h"
#include "base/utf8.h"

bool fail(Error *error, int line, const char *format, ...) {
    if (!error) {
        return false;
    }
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, tr(error->lang, format), arguments);
    va_end(arguments);
    text_make_printable(&message);
    utf8_copy(error->message, sizeof error->message, text_string(&message));
    text_free(&message);
    error->line = line;
    return false;
}

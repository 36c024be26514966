#include "basic/prompt/renumber.h"

#include "base/utf8.h"

#include <string.h>

static const char *at_column(const char *text, int column) {
    for (int i = 0; i < column; i++) {
        utf8_next(&text);
    }
    return text;
}

bool basic_renumber(BasicProgram *program, const BasicCode *code, int first, int step,
                    Error *error) {
    if (first + (int64_t)step * (program->count - 1) > BASIC_LABEL_MAX) {
        return fail(error, 0, N_("a line number is at most %d"), BASIC_LABEL_MAX);
    }
    Text text = {0};
    text_add(&text, program->heading ? program->heading : "");
    uint32_t next = 0;
    for (int i = 0; i < program->count; i++) {
        const char *line = program->lines[i].text;
        const char *rest = strpbrk(line, "0123456789");
        rest += strspn(rest, "0123456789");
        text_printf(&text, "%d", first + i * step);
        for (; next < code->count.references && code->references[next].line == i; next++) {
            const BasicReference *reference = &code->references[next];
            const char *number = at_column(line, reference->column);
            text_add_bytes(&text, rest, (size_t)(number - rest));
            text_printf(&text, "%d",
                        first + (int)basic_code_line_from(code, reference->label) * step);
            rest = at_column(number, reference->length);
        }
        text_printf(&text, "%s\n", rest);
    }
    bool is_done = basic_program_read(program, text_string(&text), error);
    text_free(&text);
    return is_done;
}

/* Any text is charted and compiled as BASIC, or refused in words. A listing that differs from its
 * source is a fault of the compiler. */
#include "base/encoding.h"
#include "workshop/chart/chart.h"
#include "workshop/compile/compile.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text source = {0}, out = {0};
    Error error = {0};
    text_decode(NULL, bytes, size, &source, NULL);

    Chart chart = {.lang = LANG_EN};
    if (chart_of_basic(&chart, text_string(&source), BASIC_AUTO, &error)) {
        chart_write(&chart, size % (CHART_DOT + 1), &out);
    }
    chart_free(&chart);

    CompileOptions options = {.model = size % 2 ? MODEL_MK61 : MODEL_B3_34, .effort = EFFORT_NONE};
    Compilation *result = compile_basic(text_string(&source), options);
    assert(result->refusal != REFUSED_DIFFERENCE);
    if (result->is_made) {
        compilation_write_costs(result, &out);
    } else {
        assert(result->error.message[0]);
        compilation_write_refusal(result, &out);
    }
    compilation_free(result);
    text_free(&source);
    text_free(&out);
    return 0;
}

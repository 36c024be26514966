#include "cli/show_scene.h"

#include "host/files.h"
#include "host/report.h"
#include "scene/plain.h"
#include "scene/svg.h"

#include <string.h>

enum { PLOT_WIDTH = 79 };

int show_result(const Args *args, const Text *result, const Scene *scene) {
    const char *path = args_value(args, "svg");
    Text picture = {.lang = args->lang};
    Error error = {.lang = args->lang};
    if (!path || strcmp(path, "-") != 0) {
        print_result(result);
        if (args_has(args, "plot") && !args->json) {
            text_add(&picture, "\n");
            scene_write_plain(&picture, scene, PLOT_WIDTH);
            print_result(&picture);
            text_clear(&picture);
        }
    }
    int status = STATUS_DONE;
    if (path) {
        svg_write_document(&picture, scene);
        if (!file_write(path, picture.bytes, picture.length, &error)) {
            status = report_error(path, &error);
        }
    }
    text_free(&picture);
    return status;
}

/* Any text is refused in words, or gives a course that its game can stand on. */
#include "base/memory.h"
#include "base/utf8.h"
#include "games/kit/race/course.h"
#include "play/catalogue.h"
#include "play/config.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = memory_new(size + 1);
    memcpy(text, bytes, size);
    bool is_text = utf8_is_valid(text, strlen(text));
    for (CourseKind kind = COURSE_MARATHON; is_text && kind <= COURSE_ARCTIC; kind++) {
        Course course;
        Error error = {0};
        bool is_sound = course_read(&course, kind, text, size % 2, NULL, &error)
                            ? course.step > 0 && course.slowness >= 1 && course.goal_count > 0 &&
                                  utf8_is_valid(course.title, strlen(course.title))
                            : error.message[0] != '\0';
        if (!is_sound) {
            abort();
        }
    }
    for (CourseKind kind = COURSE_SHIP; is_text && kind < COURSE_KINDS; kind++) {
        Config config = config_new(catalogue_find(course_game(kind), NULL), 1);
        Error error = {0};
        config.setup.data = text;
        void *state = memory_new(config.game->size);
        Scene scene = {0};
        if (game_start(config.game, &config.setup, state, &error)) {
            game_draw_bare(config.game, state, &scene);
        } else if (!error.message[0]) {
            abort();
        }
        scene_free(&scene);
        free(state);
    }
    free(text);
    return 0;
}

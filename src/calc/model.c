#include "calc/model.h"

#include <stddef.h>

#include "base/utf8.h"

static const struct {
    const char *id, *title;
} MODELS[MODEL_COUNT] = {
    [MODEL_B3_34] = {"b3-34", "Б3-34"}, [MODEL_MK54] = {"mk54", "МК-54"},
    [MODEL_MK56] = {"mk56", "МК-56"},   [MODEL_MK61] = {"mk61", "МК-61"},
    [MODEL_MK52] = {"mk52", "МК-52"},
};

/* Spellings other than the id and the title. The 3 of Б3-34 is often taken for the letter З. */
static const struct {
    const char *name;
    Model model;
} MODEL_ALIASES[] = {
    {"b334", MODEL_B3_34}, {"Б334", MODEL_B3_34}, {"БЗ-34", MODEL_B3_34}, {"mk-54", MODEL_MK54},
    {"mk-56", MODEL_MK56}, {"mk-61", MODEL_MK61}, {"mk-52", MODEL_MK52},
};

enum { ANGLE_SPELLINGS = 4 };

static const char *const ANGLES[ANGLE_COUNT][ANGLE_SPELLINGS] = {
    [ANGLE_RADIANS] = {"r", "rad", "radians", "Р"},
    [ANGLE_DEGREES] = {"d", "deg", "degrees", "Г"},
    [ANGLE_GRADS] = {"g", "grad", "grads", "ГРД"},
};

const char *model_id(Model model) {
    return MODELS[model].id;
}

const char *model_title(Model model) {
    return MODELS[model].title;
}

bool model_parse(const char *name, Model *model) {
    for (int i = 0; i < MODEL_COUNT; i++) {
        if (utf8_alike(name, MODELS[i].id) || utf8_alike(name, MODELS[i].title)) {
            *model = (Model)i;
            return true;
        }
    }
    for (size_t i = 0; i < sizeof MODEL_ALIASES / sizeof *MODEL_ALIASES; i++) {
        if (utf8_alike(name, MODEL_ALIASES[i].name)) {
            *model = MODEL_ALIASES[i].model;
            return true;
        }
    }
    return false;
}

const char *angle_id(Angle angle) {
    return ANGLES[angle][0];
}

bool angle_parse(const char *name, Angle *angle) {
    for (int i = 0; i < ANGLE_COUNT; i++) {
        for (int j = 0; j < ANGLE_SPELLINGS; j++) {
            if (utf8_alike(name, ANGLES[i][j])) {
                *angle = (Angle)i;
                return true;
            }
        }
    }
    return false;
}

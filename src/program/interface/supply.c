/* The interfaces that eggog has for other people's programs. Each file of data/interfaces/ is lines
 * "# NAME: VALUE": first `for`, with the hashes of the programs that it fits; then `model` and
 * `angle`, which may be left out; then a declaration. */
#include "base/alike.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/words.h"
#include "program/interface.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FOLDER[] = "data/interfaces/";

/* FNV-1a. */
uint64_t interface_hash(const Program *program) {
    int length = CALC_MAX_STEPS;
    while (length > 0 && program->code[length - 1] == 0) {
        length--;
    }
    uint64_t hash = 0xCBF29CE484222325;
    for (int step = 0; step < length; step++) {
        hash = (hash ^ program->code[step]) * 0x100000001B3;
    }
    return hash;
}

static void take_field(Program *program, char *line, int number) {
    char *name = line + strspn(line, "# "), *value = strchr(name, ':');
    if (!value) {
        return;
    }
    *value = '\0';
    value = trim(value + 1);
    if (strcmp(name, "model") == 0) {
        program->has_model = program->has_model || model_parse(value, &program->model);
    } else if (strcmp(name, "angle") == 0) {
        program->has_angle = program->has_angle || angle_parse(value, &program->angle);
    } else if (strcmp(name, "for") != 0) {
        declaration_add(&program->declaration, name, value, number, NULL);
    }
}

void interface_take_supplied(Program *program, const char *text) {
    char *copy = memory_copy_string(text), *cursor = copy;
    int number = 0;
    for (char *line; (line = cut_line(&cursor));) {
        take_field(program, line, ++number);
    }
    free(copy);
}

static bool declares_no_play(const Declaration *declaration) {
    const char *field = declaration->text;
    while (alike_prefix(field, "offer:") || alike_prefix(field, "random:")) {
        field = strchr(field, '\n') + 1;
    }
    return !*field;
}

bool interface_supply(Program *program) {
    char hash[2 * sizeof(uint64_t) + 1];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)interface_hash(program));
    for (const Asset *asset = ASSETS; asset->path && declares_no_play(&program->declaration);
         asset++) {
        if (strncmp(asset->path, FOLDER, strlen(FOLDER)) == 0 && strstr(asset->bytes, hash)) {
            memset(&program->declaration, 0, sizeof program->declaration);
            interface_take_supplied(program, asset->bytes);
            return true;
        }
    }
    return false;
}

Interface *interface_of(const Program *program) {
    Program *whole = memory_copy(program, sizeof *program);
    interface_supply(whole);
    Interface *interface = interface_new(whole, NULL);
    free(whole);
    return interface;
}

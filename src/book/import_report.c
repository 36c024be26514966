/* What the import tells of a program, and writes into its file. */
#include "book/import.h"

#include "base/utf8.h"

static const char *const FLAW_TEXTS[FLAW_COUNT] = {
    [FLAW_MISREAD] = N_("misread sign at %s"), [FLAW_MNEMONIC] = N_("no mnemonic at %s"),
    [FLAW_CODE] = N_("no code at %s"),         [FLAW_CONFLICT] = N_("mnemonic against code at %s"),
    [FLAW_UNREADABLE] = N_("lost step at %s"), [FLAW_RESTORED] = N_("wrong step at %s"),
    [FLAW_MISPRINT] = N_("misprint at %s"),
};

const char *import_status_id(ImportStatus status) {
    static const char *const IDS[] = {"exact", "repaired", "doubtful"};
    return IDS[status];
}

const char *import_status_text(ImportStatus status) {
    static const char *const TEXTS[] = {NC_("import", "exact"), NC_("import", "repaired"),
                                        NC_("import", "doubtful")};
    return TEXTS[status];
}

void import_describe(const Imported *imported, Text *out) {
    size_t start = out->length;
    if (imported->steps_found != imported->program->length) {
        text_say(out, N_("steps found: %d, expected: %d"), imported->steps_found,
                 imported->program->length);
    } else if (imported->status == IMPORT_DOUBTFUL) {
        text_say(out, N_("the hash differs"));
    }
    for (Flaw flaw = FLAW_NONE + 1; flaw < FLAW_COUNT; flaw++) {
        Text steps = {0};
        for (int step = 0; step < imported->length; step++) {
            if (imported->flaws[step] == flaw) {
                text_printf(&steps, steps.length ? " %02d" : "%02d", step);
            }
        }
        if (steps.length > 0) {
            text_add(out, out->length > start ? "; " : "");
            text_say(out, FLAW_TEXTS[flaw], text_string(&steps));
        }
        text_free(&steps);
    }
}

void import_to_listing(const Imported *imported, Lang lang, Listing *listing) {
    const BookProgram *program = imported->program;
    Text text = {.lang = lang};
    listing_init(listing, lang);
    program_set_code(&listing->program, imported->code, imported->length);
    listing->program.model = program->model;
    listing->program.angle = program->angle;
    listing->program.has_model = listing->program.has_angle = true;
    if (program->number) {
        text_say(&text, N_("Program %d. %s"), program->number, tr(lang, program->title));
    } else {
        text_add(&text, tr(lang, program->title));
    }
    utf8_copy(listing->title, sizeof listing->title, text_string(&text));
    text_clear(&text);
    if (imported->status == IMPORT_DOUBTFUL) {
        text_say(&text, N_("This reading is doubtful. Compare it with the printed page."));
        text_add_char(&text, '\n');
        import_describe(imported, &text);
        text_add_char(&text, '\n');
    }
    text_add(&text, imported->instructions);
    utf8_copy(listing->notes, sizeof listing->notes, text_string(&text));
    text_free(&text);
}

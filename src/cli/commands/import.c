#include "book/import.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/import_folder.h"
#include "host/folder.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"

#include <string.h>

enum { NAME_WIDTH = 25, STATUS_WIDTH = 12 };

typedef enum { FILE_WRITTEN, FILE_SAME, FILE_KEPT } Outcome;

static const char *const OUTCOME_IDS[] = {"written", "same", "kept"};

/* A doubtful reading gets a name of its own, so that no game takes it for the book's. */
static void add_path(Text *path, const char *folder, const Imported *imported) {
    text_printf(path, "%s/%s%s.pmk", folder, imported->program->name,
                imported->status == IMPORT_DOUBTFUL ? ".doubtful" : "");
}

static void write_program(const Imported *imported, Lang lang, Text *content) {
    Listing listing;
    import_to_listing(imported, lang, &listing);
    text_clear(content);
    listing_write(&listing, LISTING_PMK, content);
}

/* Whether a file is what an import wrote, in either language. */
static bool is_unchanged(const char *path, const Imported *imported) {
    Text found = {0}, content = {0};
    bool is_same = false;
    bool is_read = file_read(path, &found, NULL);
    for (Lang lang = LANG_EN; is_read && lang <= LANG_RU; lang++) {
        write_program(imported, lang, &content);
        is_same |= found.length == content.length &&
                   memcmp(found.bytes, content.bytes, content.length) == 0;
    }
    text_free(&found);
    text_free(&content);
    return is_same;
}

static bool store(const Imported *imported, const char *folder, Lang lang, Outcome *outcome) {
    Text path = {0}, content = {0};
    Error error = {.lang = lang};
    bool is_stored = true;
    add_path(&path, folder, imported);
    *outcome = FILE_WRITTEN;
    /* An earlier import, which the user has not touched, gains its instructions. */
    Imported bare = *imported;
    bare.instructions[0] = '\0';
    if (!file_exists(text_string(&path)) ||
        (*imported->instructions && is_unchanged(text_string(&path), &bare))) {
        write_program(imported, lang, &content);
        is_stored = file_write(text_string(&path), content.bytes, content.length, &error);
    } else {
        *outcome = is_unchanged(text_string(&path), imported) ? FILE_SAME : FILE_KEPT;
    }
    if (!is_stored) {
        report_error(text_string(&path), &error);
    } else if (*outcome == FILE_KEPT) {
        report(lang, N_("%s differs from the import and was kept; delete it to import it again"),
               text_string(&path));
    }
    text_free(&path);
    text_free(&content);
    return is_stored;
}

/* The book's numbers that were not found; none if the text is only the article. */
static int find_missing(const Import *import, int missing[BOOK_LAST_NUMBER]) {
    int count = 0;
    for (int number = 1; number <= BOOK_LAST_NUMBER && import->programs->program->number;
         number++) {
        bool is_found = false;
        for (int i = 0; i < import->count; i++) {
            is_found |= import->programs[i].program == book_by_number(number);
        }
        missing[count] = number;
        count += !is_found;
    }
    return count;
}

static void add_row(Text *out, const char *name, const char *steps, const char *status,
                    const char *details) {
    text_add_padded(out, name, NAME_WIDTH);
    text_add_padded(out, steps, 7);
    text_add_padded(out, status, *details ? STATUS_WIDTH : 0);
    text_add(out, details);
    text_add_char(out, '\n');
}

static void write_table(const Import *import, const char *folder, Text *out) {
    int totals[IMPORT_DOUBTFUL + 1] = {0}, missing[BOOK_LAST_NUMBER];
    Lang lang = out->lang;
    Text steps = {0}, details = {.lang = lang};
    add_row(out, tr(lang, NC_("import", "program")), tr(lang, NC_("import", "steps")),
            tr(lang, NC_("import", "result")), "");
    for (const Imported *row = import->programs; row < import->programs + import->count; row++) {
        text_clear(&steps);
        text_clear(&details);
        text_printf(&steps, "%5d", row->length);
        import_describe(row, &details);
        add_row(out, row->program->name, text_string(&steps),
                tr(lang, import_status_text(row->status)), text_string(&details));
        totals[row->status]++;
    }
    text_clear(&steps);
    for (int i = 0, count = find_missing(import, missing); i < count; i++) {
        text_printf(&steps, i ? " %d" : "%d", missing[i]);
    }
    text_add_char(out, '\n');
    if (steps.length > 0) {
        text_say(out, N_("Not found: %s"), text_string(&steps));
        text_add_char(out, '\n');
    }
    text_say(out, N_("As printed: %d, put right: %d, in doubt: %d. The files are in %s"),
             totals[IMPORT_EXACT], totals[IMPORT_REPAIRED], totals[IMPORT_DOUBTFUL], folder);
    text_free(&steps);
    text_free(&details);
}

static void add_program(Json *json, const Imported *imported, const char *folder, Outcome outcome) {
    Text path = {0}, details = {.lang = json->out->lang};
    add_path(&path, folder, imported);
    import_describe(imported, &details);
    json_begin_object(json, NULL);
    json_string(json, "name", imported->program->name);
    json_int(json, "number", imported->program->number);
    json_string(json, "status", import_status_id(imported->status));
    json_begin_array(json, "steps");
    for (int step = 0; step < imported->length; step++) {
        if (imported->flaws[step]) {
            json_int(json, NULL, step);
        }
    }
    json_end_array(json);
    json_string(json, "details", text_string(&details));
    json_int(json, "line", imported->line);
    json_string(json, "path", text_string(&path));
    json_string(json, "file", OUTCOME_IDS[outcome]);
    json_end_object(json);
    text_free(&path);
    text_free(&details);
}

static void write_json(const Import *import, const char *folder, const Outcome *outcomes,
                       Text *out) {
    Json json = {.out = out};
    int missing[BOOK_LAST_NUMBER];
    json_begin_object(&json, NULL);
    json_begin_array(&json, "programs");
    for (int i = 0; i < import->count; i++) {
        add_program(&json, &import->programs[i], folder, outcomes[i]);
    }
    json_end_array(&json);
    json_begin_array(&json, "missing");
    for (int i = 0, count = find_missing(import, missing); i < count; i++) {
        json_int(&json, NULL, missing[i]);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static int store_all(const Args *args, const Import *import, const char *folder) {
    Error error = {.lang = args->lang};
    Outcome outcomes[BOOK_PROGRAMS];
    if (!file_make_folders(folder, &error)) {
        return report_error(folder, &error);
    }
    for (int i = 0; i < import->count; i++) {
        if (!store(&import->programs[i], folder, args->lang, &outcomes[i])) {
            return STATUS_BAD_INPUT;
        }
    }
    Text out = {.lang = args->lang};
    if (args->json) {
        write_json(import, folder, outcomes, &out);
    } else {
        write_table(import, folder, &out);
    }
    print_result(&out);
    text_free(&out);
    return STATUS_DONE;
}

static int run(const Args *args) {
    const char *path = args->operands[0], *into = args_value(args, "into");
    if (into && !*into) {
        return usage_error(args, N_("--into needs the name of a folder"));
    }
    if (file_is_folder(path)) {
        return import_folder(args, path);
    }
    Error error = {.lang = args->lang};
    Text bytes = {0}, folder = {0};
    Import import;
    bool is_read =
        file_read(path, &bytes, &error) &&
        import_text(&import, text_string(&bytes), bytes.length, reading_encoding(), &error);
    text_free(&bytes);
    if (!is_read) {
        return report_error(path, &error);
    }
    book_folder_path(&folder);
    int status = store_all(args, &import, into ? into : text_string(&folder));
    text_free(&folder);
    return status;
}

static const Option OPTIONS[] = {
    {.name = "into",
     .value = "DIR",
     .help = N_("write the files here, and not into your data folder")},
    ENCODING_OPTION,
    {0},
};

const Command import_command = {
    .name = "import",
    .order = 40,
    .operands = "BOOK|FOLDER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("take in your copy of the book, or a folder of programs"),
    .details = N_("BOOK is the plain text of «Игры с микро-ЭВМ», or of the article on Wolves and "
                  "Goat. Faults of the OCR are repaired by playing each mnemonic against its code, "
                  "and each program is checked against a hash. One that fails the check is written "
                  "as NAME.doubtful.pmk. Each program keeps its instructions. A file that you have "
                  "changed is never overwritten.\n\n"
                  "From a FOLDER every listing goes onto the shelf, with the instructions that lie "
                  "beside it: see 'eggog shelf'."),
    .examples = "eggog import book.txt\n"
                "eggog import ~/mk61-games\n"
                "eggog import book.txt --into programs\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};

/* Telling a file's encoding and format by trying each. */
#include "listing/readers.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "calc/opcode.h"
#include "listing/markup.h"

#include <stdlib.h>
#include <string.h>

enum { BINARY_SAMPLE = 4096, SHOWN_CODES = 6, SMALL_FILE = 1 << 20, INSTRUCTION_LINES = 4 };

typedef struct {
    const char *format;
    void (*read)(Draft *draft);
} Reader;

static const Reader ANNOUNCED[] = {
    [SOURCE_M61] = {"m61", read_m61},
    [SOURCE_RESURRECT] = {"resurrect", read_resurrect},
    [SOURCE_COMPILER] = {"mk-pro", read_compiler},
    [SOURCE_SEMICO] = {"semico", read_semico},
};

static const Reader UNADDRESSED[] = {{"rows", read_bare}, {"hex", read_hex}, {"book", read_paired}};

static void add_codes(Text *text, const Listing *listing) {
    for (int step = 0; step < listing->program.length && step < SHOWN_CODES; step++) {
        text_printf(text, step ? " %02X" : "%02X", listing->program.code[step]);
    }
    text_add(text, listing->program.length > SHOWN_CODES ? " …" : "");
}

/* Two lines that begin with 0 and 1 may have addresses, or only digits. */
static void refuse_if_ambiguous(Draft *best, Draft *plain) {
    if (!best->is_weak || plain->score == 0 || plain->first_line > best->first_line ||
        plain->last_line < best->last_line || !draft_finish(plain) ||
        plain->listing.warning_count > 0) {
        return;
    }
    Text with = {0}, without = {0};
    add_codes(&with, &best->listing);
    add_codes(&without, &plain->listing);
    draft_fail(best, best->first_line,
               N_("the file has two readings: with an address on each line (%s), and with none "
                  "(%s); write addresses as '00:', or put the steps on one line"),
               text_string(&with), text_string(&without));
    text_free(&with);
    text_free(&without);
}

static void keep_better(Draft *best, const Draft *trial) {
    if (trial->score > best->score) {
        *best = *trial;
    }
}

/* Formats that announce themselves have one score, so it cannot choose the code page. */
static bool is_better_page(const Draft *trial, const Draft *best) {
    return trial->score > best->score ||
           (trial->score == best->score && best->has_failed && !trial->has_failed);
}

static void choose_format(Draft *best, const Source *source, Lang lang) {
    if (source->kind != SOURCE_PLAIN) {
        draft_init(best, source, ANNOUNCED[source->kind].format, lang);
        ANNOUNCED[source->kind].read(best);
        draft_finish(best);
        return;
    }
    Draft *trial = memory_new(sizeof *trial);
    draft_init(best, source, "pmk", lang);
    for (int i = 0; i < COUNT_OF(UNADDRESSED); i++) {
        draft_init(trial, source, UNADDRESSED[i].format, lang);
        UNADDRESSED[i].read(trial);
        keep_better(best, trial);
    }
    Draft *plain = memory_copy(best, sizeof *best);
    for (int layout = 0; layout < ADDRESSED_LAYOUTS; layout++) {
        draft_init(trial, source, "", lang);
        read_addressed(trial, layout);
        keep_better(best, trial);
    }
    if (draft_finish(best)) {
        refuse_if_ambiguous(best, plain);
    }
    free(plain);
    free(trial);
}

static bool is_binary(const char *text) {
    int strange = 0, size = 0;
    for (; size < BINARY_SAMPLE && text[size]; size++) {
        strange += (text[size] > 0 && text[size] < '\t') || strncmp(text + size, "\uFFFD", 3) == 0;
    }
    return strange * 10 > size;
}

/* Instructions quote keys. Those read as steps, but never stop or jump, and need some guess or
 * begin with the dash of a list. */
static bool is_instructions(const Draft *draft) {
    const Listing *listing = &draft->listing;
    return !draft->has_flow && draft->source->sentence_count >= INSTRUCTION_LINES &&
           (listing->warning_count > 0 || listing->program.code[0] == OP_SUB);
}

static bool complete(Draft *draft, const char *text) {
    Listing *listing = &draft->listing;
    if (draft->has_failed ||
        !header_read(listing, text, draft->first_line, draft->last_line, &draft->error)) {
        return false;
    }
    if ((listing->program.length == 0 || is_instructions(draft)) && !listing->program.has_state) {
        return fail(&draft->error, 0,
                    N_("no program was found in the file; for the book use 'eggog import'"));
    }
    if (strcmp(listing->format, "hex") == 0 || strcmp(listing->format, "m61") == 0) {
        program_set_code(&listing->program, listing->program.code, listing->program.length);
    }
    if (!listing_fits(listing, listing->program.model, &draft->error)) {
        return false;
    }
    listing->program.length =
        (int)min_int(listing->program.length, model_steps(listing->program.model));
    return true;
}

static void read_text(Draft *draft, Text *text, const Mnemonics *mnemonics, Lang lang) {
    Source *source = memory_new(sizeof *source);
    bool is_pmk = false;
    draft_init(draft, source, "", lang);
    if (is_binary(text_string(text))) {
        draft_fail(draft, 0, N_("this is neither text nor a saved state of the Android emulator"));
    } else {
        draft->has_failed = !header_check_version(text_string(text), &is_pmk, &draft->error);
    }
    if (!draft->has_failed && !is_pmk) {
        markup_strip(text);
    }
    if (!draft->has_failed && source_scan(source, text_string(text), mnemonics, &draft->error)) {
        choose_format(draft, source, lang);
        draft->has_failed = !complete(draft, text_string(text));
    } else {
        draft->has_failed = true;
    }
    source_free(source);
    free(source);
    draft->source = NULL;
}

static void read_as(Draft *draft, Encoding encoding, const void *bytes, size_t size,
                    const Mnemonics *mnemonics, Lang lang) {
    Text text = {0};
    encoding_decode_as(encoding, bytes, size, &text);
    read_text(draft, &text, mnemonics, lang);
    text_free(&text);
}

bool listing_read(Listing *listing, const void *bytes, size_t size, Error *error) {
    Lang lang = error ? error->lang : LANG_EN;
    listing_init(listing, lang);
    if (size > LISTING_SIZE_MAX) {
        return fail(error, 0, N_("a listing may not be larger than %d MB"), LISTING_SIZE_MAX >> 20);
    }
    if (android_is_state(bytes, size)) {
        return android_read(listing, bytes, size, error);
    }
    Mnemonics mnemonics;
    mnemonics_init(&mnemonics);
    Draft *best = memory_new(2 * sizeof *best), *trial = best + 1;
    Encoding guess = encoding_guess(bytes, size);
    read_as(best, guess, bytes, size, &mnemonics, lang);
    /* Mnemonics are too unlike Russian for the guess to be sure; the right page reads most. */
    for (Encoding page = ENCODING_CP1251; page <= ENCODING_CP866; page++) {
        if (guess <= ENCODING_CP866 && page != guess && size <= SMALL_FILE) {
            read_as(trial, page, bytes, size, &mnemonics, lang);
            if (is_better_page(trial, best)) {
                *best = *trial;
            }
        }
    }
    bool is_read = !best->has_failed;
    if (is_read) {
        *listing = best->listing;
    } else if (error) {
        *error = best->error;
    }
    free(best);
    mnemonics_free(&mnemonics);
    return is_read;
}

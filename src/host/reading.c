#include "host/reading.h"

#include "base/encoding.h"
#include "base/named_format.h"
#include "base/utf8.h"
#include "play/data_file.h"

#include <string.h>

static const char *chosen_encoding, *chosen_format;

void reading_choose(const char *encoding, const char *format) {
    chosen_encoding = encoding;
    chosen_format = format;
}

const char *reading_encoding(void) {
    return chosen_encoding;
}

const char *reading_format(void) {
    return chosen_format;
}

static bool read_stream(FILE *stream, Text *bytes, Error *error) {
    char block[1 << 14];
    for (size_t total = 0, size; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        total += size;
        if (total > FILE_SIZE_MAX) {
            return fail(error, 0, N_("the file is too large: the limit is %d MB"),
                        FILE_SIZE_MAX >> 20);
        }
        text_add_bytes(bytes, block, size);
    }
    return !ferror(stream) || fail(error, 0, N_("cannot read: %s"), file_cause(error->lang));
}

bool file_read(const char *path, Text *bytes, Error *error) {
    if (strcmp(path, "-") == 0) {
        return read_stream(stdin, bytes, error);
    }
    Text full = file_expand_home(path);
    FILE *stream = fopen(text_string(&full), "rb");
    bool is_read = stream ? read_stream(stream, bytes, error)
                          : fail(error, 0, N_("cannot read: %s"), file_cause(error->lang));
    if (stream) {
        fclose(stream);
    }
    text_free(&full);
    return is_read;
}

static bool read_text(const char *path, const char *encoding, Text *text, Error *error) {
    Text bytes = {0};
    bool is_read = file_read(path, &bytes, error) &&
                   text_decode(encoding, text_string(&bytes), bytes.length, text, error);
    text_free(&bytes);
    return is_read;
}

bool file_read_text(const char *path, Text *text, Error *error) {
    return read_text(path, chosen_encoding, text, error);
}

bool bytes_to_data(const Text *bytes, const char *formats, Text *text, Error *error) {
    return data_file_decode(chosen_encoding, text_string(bytes), bytes->length, text, error) &&
           (!chosen_format || named_format_add(text, chosen_format, formats, error));
}

bool file_read_data(const char *path, const char *formats, Text *text, Error *error) {
    Text bytes = {0};
    bool is_read = file_read(path, &bytes, error) && bytes_to_data(&bytes, formats, text, error);
    text_free(&bytes);
    return is_read;
}

bool file_read_own_text(const char *path, Text *text, Error *error) {
    return read_text(path, NULL, text, error);
}

/* Batches send lines by the million, and opening a converter costs more than answering one. */
static bool is_plain_ascii(const Text *bytes) {
    for (size_t i = 0; i < bytes->length; i++) {
        if (bytes->bytes[i] < ' ' || bytes->bytes[i] > '~') {
            return false;
        }
    }
    return true;
}

bool file_read_line(FILE *stream, Text *line) {
    Text bytes = {0};
    int byte;
    while ((byte = getc_unlocked(stream)) != EOF && byte != '\n') {
        if (bytes.length < FILE_SIZE_MAX) {
            text_add_char(&bytes, (char)byte);
        }
    }
    bool has_line = byte != EOF || bytes.length > 0;
    if (bytes.length > 0 && bytes.bytes[bytes.length - 1] == '\r') {
        text_truncate(&bytes, bytes.length - 1);
    }
    text_clear(line);
    if (is_plain_ascii(&bytes)) {
        text_add(line, text_string(&bytes));
    } else if (!text_decode(chosen_encoding, text_string(&bytes), bytes.length, line, NULL)) {
        for (const char *at = bytes.bytes; at < bytes.bytes + bytes.length;) {
            uint32_t character = utf8_next(&at);
            at += character == 0;
            text_add_code_point(line, character ? character : UTF8_INVALID);
        }
    }
    text_free(&bytes);
    return has_line;
}

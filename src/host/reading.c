#include "host/reading.h"

#include "base/encoding.h"

#include <string.h>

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

bool file_read_text(const char *path, Text *text, Error *error) {
    Text bytes = {0};
    bool is_read = file_read(path, &bytes, error);
    if (is_read) {
        encoding_decode(text_string(&bytes), bytes.length, text);
    }
    text_free(&bytes);
    return is_read;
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
    encoding_decode(text_string(&bytes), bytes.length, line);
    text_free(&bytes);
    return has_line;
}

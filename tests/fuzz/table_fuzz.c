#include "base/encoding.h"
#include "base/memory.h"
#include "engine/matrix/matrix.h"
#include "engine/reversi/game_file.h"
#include "games/kit/puzzle/ticket.h"
#include "play/file_kind.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Matrix matrix;
    Text text = {0};
    text_decode(NULL, bytes, size, &text, NULL);
    Error error = {0};
    Ticket *ticket = memory_new(sizeof *ticket);
    ReversiRecord record = reversi_record_new(8);
    matrix_read(&matrix, text_string(&text), size % 2, &error);
    ticket_read(ticket, text_string(&text), size % 2, NULL, &error);
    reversi_file_read(&(ReversiFile){0}, &record, text_string(&text), &error);
    file_kind(bytes, size);
    free(ticket);
    text_free(&text);
    return 0;
}

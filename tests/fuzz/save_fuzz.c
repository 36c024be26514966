#include "base/encoding.h"
#include "play/frame.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0};
    text_decode(NULL, bytes, size, &text, NULL);
    Error error = {0};
    Play *play = play_load(text_string(&text), LANG_EN, true, &error);
    if (play) {
        Frame frame;
        frame_build(&frame, play);
        frame_free(&frame);
    }
    play_free(play);
    text_free(&text);
    return 0;
}

/* GET and PUT. The array holds the PC's bytes, so that old DIMs are large enough and pictures from
 * DATA come out right: two words of size, then the rows. With sixteen colours a row is four planes
 * of bits, and otherwise the bits of each pixel in turn. */
#include "basic/run/call.h"
#include "basic/run/picture.h"

#include <math.h>

enum { HEADER_BITS = 32 };

typedef struct {
    BasicArray *array;
    int element_bits, depth, width, height;
} Sprite;

static uint32_t element_at(const Sprite *sprite, int64_t bit) {
    return (uint32_t)(int64_t)fmod(sprite->array->numbers[bit / sprite->element_bits], 0x1p32);
}

static unsigned get_bit(const Sprite *sprite, int64_t bit) {
    return element_at(sprite, bit) >> bit % sprite->element_bits & 1;
}

static void set_bit(const Sprite *sprite, int64_t bit, unsigned value) {
    int place = (int)(bit % sprite->element_bits);
    uint32_t bits = (element_at(sprite, bit) & ~(1U << place)) | value << place;
    sprite->array->numbers[bit / sprite->element_bits] =
        sprite->element_bits == 16 ? (int16_t)bits : (int32_t)bits;
}

/* Where a bit of a pixel's colour is kept. */
static int64_t bit_of(const Sprite *sprite, int x, int y, int bit) {
    bool has_planes = sprite->depth == 4;
    int64_t row_bits = (int64_t)(sprite->width * (has_planes ? 1 : sprite->depth) + 7) / 8 * 8;
    int64_t at = has_planes ? (4 * y + bit) * row_bits + x
                            : y * row_bits + (int64_t)x * sprite->depth + sprite->depth - 1 - bit;
    return HEADER_BITS + (at ^ 7);
}

static bool fits(const Sprite *sprite) {
    return (int64_t)sprite->array->size * sprite->element_bits >=
           (bit_of(sprite, 0, sprite->height, sprite->depth == 4 ? 0 : sprite->depth - 1) ^ 7);
}

static void take(const Sprite *sprite, const BasicScreen *screen, BasicBox box) {
    uint32_t header =
        (uint32_t)(sprite->width * (sprite->depth == 4 ? 1 : sprite->depth) | sprite->height << 16);
    for (int bit = 0; bit < HEADER_BITS; bit++) {
        set_bit(sprite, bit, header >> bit & 1);
    }
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            int colour =
                (int)max_int(basic_pixel_at(screen, (BasicPixel){box.left + x, box.top + y}), 0);
            for (int bit = 0; bit < sprite->depth; bit++) {
                set_bit(sprite, bit_of(sprite, x, y, bit), colour >> bit & 1);
            }
        }
    }
}

static void show(const Sprite *sprite, BasicScreen *screen, BasicBox box, BasicBlend blend) {
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            BasicPixel pixel = {box.left + x, box.top + y};
            int own = 0, old = basic_pixel_at(screen, pixel);
            for (int bit = 0; bit < sprite->depth; bit++) {
                own |= (int)get_bit(sprite, bit_of(sprite, x, y, bit)) << bit;
            }
            int mixed[] = {own ^ old, own, ~own, own & old, own | old};
            basic_plot(screen, pixel, mixed[blend] & ((1 << sprite->depth) - 1));
        }
    }
}

BasicStatus basic_call_sprite(const BasicCall *call, BasicBox box) {
    BasicMachine *machine = call->machine;
    BasicScreen *screen = machine->printer.screen;
    bool is_get = call->word == BASIC_WORD_GET;
    uint32_t at = is_get ? 6 : 3;
    const char *name = machine->code.symbols[call->arguments[at].slot].name;
    Sprite sprite = {basic_array_at(call, at), basic_type_of(name) == BASIC_INTEGER ? 16 : 32,
                     screen->mode.bits, box.right - box.left + 1, box.bottom - box.top + 1};
    if (!is_get && sprite.array->size >= 2) {
        uint32_t header = 0;
        for (int bit = 0; bit < HEADER_BITS; bit++) {
            header |= get_bit(&sprite, bit) << bit;
        }
        sprite.width = (int)(header & 0xFFFF) / (sprite.depth == 4 ? 1 : sprite.depth);
        sprite.height = (int)(header >> 16);
    }
    if (sprite.width > screen->mode.width || sprite.height > screen->mode.height ||
        !fits(&sprite)) {
        return basic_fail(machine, N_("the picture does not fit in the array %s, or on the screen"),
                          name);
    }
    if (is_get) {
        take(&sprite, screen, box);
    } else {
        show(&sprite, screen, box, (BasicBlend)basic_number_at(call, at + 1));
    }
    machine->budget -= 8 * (int64_t)sprite.width * sprite.height * sprite.depth;
    return BASIC_GOES_ON;
}

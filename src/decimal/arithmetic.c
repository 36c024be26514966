/* + − × ÷ and √ on any content: in binary on regular numbers, else nibble by nibble. */
#include "decimal/dec.h"
#include "decimal/num.h"
#include "decimal/serial/serial.h"

ALWAYS_INLINE DecStatus operate(Num in_binary(Num, Num), Serial in_nibbles(Work *, Serial, Serial),
                                Dec y, Dec x, Dec *result) {
    if (dec_is_regular(y) && dec_is_regular(x)) {
        *result = num_pack(in_binary(num_unpack(y), num_unpack(x)));
        return DEC_OK;
    }
    Work work = {0};
    return work_end(&work, in_nibbles(&work, serial_of(y), serial_of(x)), result);
}

DecStatus dec_add(Dec y, Dec x, Dec *result) {
    return operate(num_add, serial_add, y, x, result);
}

DecStatus dec_sub(Dec y, Dec x, Dec *result) {
    return operate(num_sub, serial_sub, y, x, result);
}

DecStatus dec_mul(Dec y, Dec x, Dec *result) {
    return operate(num_mul, serial_mul, y, x, result);
}

DecStatus dec_div(Dec y, Dec x, Dec *result) {
    return x.bits == 0 ? DEC_DIVISION_BY_ZERO : operate(num_div, serial_div, y, x, result);
}

DecStatus dec_reciprocal(Dec x, Dec *result) {
    return dec_div(num_pack(NUM_ONE), x, result);
}

DecStatus dec_sqrt(Dec x, Dec *result) {
    if (!dec_is_regular(x)) {
        return serial_apply(serial_sqrt, x, result);
    }
    if (num_unpack(x).m < 0) {
        return DEC_DOMAIN;
    }
    *result = num_pack(num_sqrt(num_unpack(x)));
    return DEC_OK;
}

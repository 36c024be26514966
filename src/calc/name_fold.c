/* The one form in which all ways to write a sign look the same. */
#include "calc/names.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { DIGEST_SIZE = 8 };

static const char *sign_key(uint32_t folded) {
    switch (folded) {
    case U'×':
    case U'✕':
    case U'Χ':
    case U'χ': return "X";
    case U'⋅':
    case U'∗': return "*";
    case U'•': return ".";
    case U'→':
    case U'⟶': return "->";
    case U'←': return "<-";
    case U'↔':
    case U'⟷':
    case U'⇄':
    case U'⇆': return "<->";
    case U'↑':
    case U'⇑': return "^";
    case U'≠': return "!=";
    case U'≥':
    case U'⩾': return ">=";
    case U'²': return "^2";
    case U'¹': return "1";
    case U'ˣ': return "^X";
    case U'ʸ': return "^Y";
    case U'ᐨ':
    case U'¯':
    case U'⁻': return "^-";
    case U'′':
    case U'’': return "'";
    case U'″':
    case U'”': return "\"";
    case U'⁄':
    case U'∕': return "/";
    case U'Π': return "π";
    case U'λ':
    case U'Ʌ':
    case U'ʌ':
    case U'Λ':
    case U'⋀': return "∧";
    case U'⋁': return "∨";
    case U'Ѻ':
    case U'ѻ':
    case U'⟳':
    case U'⟲':
    case U'↺':
    case U'○':
    case U'◯':
    case U'⥁': return "↻";
    case U'Κ': return "K";
    case U'Β': return "B";
    case U'І':
    case U'і': return "I";
    case 0xAD:   /* a soft hyphen */
    case 0xFE0F: /* asks for the emoji form of ↔ */
    case ' ': return "";
    default: return NULL;
    }
}

void name_fold(const char *text, size_t size, char key[NAME_SIZE]) {
    size_t length = 0;
    uint32_t overflow = 0;
    for (const char *cursor = text; cursor < text + size;) {
        uint32_t folded = utf8_fold(utf8_next(&cursor));
        if (folded == '=' && strncmp(cursor, "\u0338", 2) == 0) {
            /* Decomposed text has ≠ as = and a stroke over it. */
            utf8_next(&cursor);
            folded = U'≠';
        }
        char bytes[UTF8_MAX];
        const char *sign = sign_key(folded);
        size_t added = sign ? strlen(sign) : utf8_encode(folded, bytes);
        if (overflow || length + added >= NAME_SIZE - DIGEST_SIZE) {
            overflow = (overflow * 31 + folded) | 1U << 31;
        } else {
            memcpy(key + length, sign ? sign : bytes, added);
            length += added;
        }
    }
    key[length] = '\0';
    if (overflow) {
        /* Long labels that begin alike must still differ. */
        snprintf(key + length, DIGEST_SIZE, "~%06X", (unsigned)(overflow & 0xFFFFFF));
    }
}

#include "calc/opcode.h"

#include <stddef.h>

#define DIGIT .stack = STACK_DIGIT, .lift = LIFT_CLEAR
#define SHOWN(how) .stack = STACK_##how, .shows = SHOWS_ALWAYS
#define FUNCTION(how) .stack = STACK_##how, .saves_x1 = true
#define EXTENDED(how) FUNCTION(how), .extended = true
#define REFUSED .flow = FLOW_ERROR, .saves_x1 = true
#define DIRECT(kind) .flow = FLOW_##kind, .takes_address = true
#define TEST(name) DIRECT(TEST), .test = OP_IF_##name, .shows = SHOWS_UNLESS_JUMPING
#define LOOP(r) DIRECT(LOOP), .use = USE_COUNT, .reg = (r), .shows = SHOWS_UNLESS_JUMPING
#define INDIRECT(kind) .flow = FLOW_##kind, .use = USE_ADDRESS
#define INDIRECT_TEST(name) INDIRECT(TEST), .test = OP_IF_##name

#define STORES "П xП x-П x→П x>П M x→M STO STOR"
#define RECALLS "ИП Пx П-x П→x П>x RM M→x RCL RCLR"
#define NONZERO "x≠0 x≠O x#0 x#O x<>0 x<>O x=/=0 x=/=O x/=0 x/=O"
#define NONNEGATIVE "x≥0 x≥O x>0 x>O x>/=0 x>/=O x=>0 x=>O"
#define NEGATIVE "x<0 x<O"
#define ZERO "x=0 x=O x==0 x==O"

// NOLINTBEGIN(bugprone-macro-parentheses): literals are joined only when bare
#define ONE(r, row, ru, en, ...) [(row) + 0x##r] = {ru #r, en #r, __VA_ARGS__, .reg = 0x##r}
/* No key makes the nibble F. */
#define UNNAMED(row, ru, en, also, ...) [(row) + 15] = {__VA_ARGS__, .reg = 15}
// NOLINTEND(bugprone-macro-parentheses)
#define EACH_REGISTER(...)                                                                         \
    ONE(0, __VA_ARGS__), ONE(1, __VA_ARGS__), ONE(2, __VA_ARGS__), ONE(3, __VA_ARGS__),            \
        ONE(4, __VA_ARGS__), ONE(5, __VA_ARGS__), ONE(6, __VA_ARGS__), ONE(7, __VA_ARGS__),        \
        ONE(8, __VA_ARGS__), ONE(9, __VA_ARGS__), ONE(A, __VA_ARGS__), ONE(B, __VA_ARGS__),        \
        ONE(C, __VA_ARGS__), ONE(D, __VA_ARGS__), ONE(E, __VA_ARGS__), UNNAMED(__VA_ARGS__)

static const Opcode OPCODES[256] = {
    [0x00] = {"0", "0", NULL, DIGIT},
    [0x01] = {"1", "1", NULL, DIGIT},
    [0x02] = {"2", "2", NULL, DIGIT},
    [0x03] = {"3", "3", NULL, DIGIT},
    [0x04] = {"4", "4", NULL, DIGIT},
    [0x05] = {"5", "5", NULL, DIGIT},
    [0x06] = {"6", "6", NULL, DIGIT},
    [0x07] = {"7", "7", NULL, DIGIT},
    [0x08] = {"8", "8", NULL, DIGIT},
    [0x09] = {"9", "9", NULL, DIGIT},
    [0x0A] = {",", ".", NULL, .stack = STACK_TYPE, .lift = LIFT_KEEP},
    [0x0B] = {"/-/", "+/-", "± CHS (-)", .stack = STACK_NEGATE, .lift = LIFT_KEEP},
    [0x0C] = {"ВП", "EE", "EEX", .stack = STACK_TYPE, .lift = LIFT_CLEAR},
    [0x0D] = {"Сх", "Cx", "CLX", SHOWN(CLEAR), .lift = LIFT_KEEP},
    [0x0E] = {"↑", "ENTER", "В↑ ENT ENTER↑", SHOWN(COPY), .lift = LIFT_CLEAR},
    [0x0F] = {"Вх", "Bx", "ANS LASTX", SHOWN(LAST_X)},
    [0x10] = {"+", "+", NULL, FUNCTION(BINARY)},
    [0x11] = {"-", "-", NULL, FUNCTION(BINARY)},
    [0x12] = {"*", "*", "x", FUNCTION(BINARY)},
    [0x13] = {"/", "/", ": ÷", FUNCTION(BINARY)},
    [0x14] = {"XY", "XY", "↔ X↔Y X<>Y X-Y ←→ SWAP", FUNCTION(SWAP)},
    [0x15] = {"10^x", "10^x", "10x 10**x", FUNCTION(UNARY)},
    [0x16] = {"e^x", "e^x", "ex e**x EXP", FUNCTION(UNARY)},
    [0x17] = {"lg", "lg", "LOG", FUNCTION(UNARY)},
    [0x18] = {"ln", "ln", NULL, FUNCTION(UNARY)},
    [0x19] = {"arcsin", "arcsin", "sin^-1 sin-1 asin", FUNCTION(UNARY)},
    [0x1A] = {"arccos", "arccos", "cos^-1 cos-1 acos", FUNCTION(UNARY)},
    [0x1B] = {"arctg", "arctg", "tg^-1 tg-1 atan arctan atg", FUNCTION(UNARY)},
    [0x1C] = {"sin", "sin", NULL, FUNCTION(UNARY)},
    [0x1D] = {"cos", "cos", NULL, FUNCTION(UNARY)},
    [0x1E] = {"tg", "tg", "tan", FUNCTION(UNARY)},
    [0x1F] = {NULL, NULL, NULL, FUNCTION(UNARY)},
    [0x20] = {"π", "pi", "пи", FUNCTION(PUSH)},
    [0x21] = {"√", "sqrt", "√x КвКор КвКорень корень", FUNCTION(UNARY)},
    [0x22] = {"x^2", "x^2", "x2 x**2", FUNCTION(UNARY)},
    [0x23] = {"1/x", "1/x", NULL, FUNCTION(UNARY)},
    [0x24] = {"x^y", "x^y", "x**y Fxy", FUNCTION(BESIDE)},
    [0x25] = {"rot", "rot", "→ ↻ круг Rotate FR Fo F()", FUNCTION(ROTATE)},
    [0x26] = {"from-hm", "from-hm", "K+ °→′ МГ М→Г M->D °′→", EXTENDED(UNARY)},
    [0x27] = {"К-", "K-", "K√", REFUSED},
    [0x28] = {"К*", "K*", "Kx KPRGM КИПРГ", REFUSED},
    [0x29] = {"К/", "K/", "K÷ K:", REFUSED},
    [0x2A] = {"from-hms", "from-hms", "МЧ М→Ч МС→Г °→′″ °→′′′ MS->D °′″→", EXTENDED(UNARY)},
    [0x2B] = {NULL, NULL, NULL, REFUSED},
    [0x2C] = {NULL, NULL, NULL, REFUSED},
    [0x2D] = {NULL, NULL, NULL, REFUSED},
    [0x2E] = {NULL, NULL, NULL, REFUSED},
    [0x2F] = {NULL, NULL, NULL, FUNCTION(UNARY)},
    [0x30] = {"to-hms", "to-hms", "ЧМ Ч→М Г→МС °←′″ °←′′′ D->MS →°′″", EXTENDED(UNARY)},
    [0x31] = {"|x|", "|x|", "ABS", EXTENDED(UNARY)},
    [0x32] = {"ЗН", "sign", "3Н SGN", EXTENDED(UNARY)},
    [0x33] = {"to-hm", "to-hm", "ГМ Г→М °←′ D->M →°′", EXTENDED(UNARY)},
    [0x34] = {"[x]", "[x]", "[] INT", EXTENDED(UNARY)},
    [0x35] = {"{x}", "{x}", "{} (x) FRAC", EXTENDED(UNARY)},
    [0x36] = {"max", "max", "Кмакс", EXTENDED(BESIDE)},
    [0x37] = {"∧", "and", "/\\ K^ КЛ &", EXTENDED(BESIDE)},
    [0x38] = {"∨", "or", "\\/ KV", EXTENDED(BESIDE)},
    [0x39] = {"⊕", "xor", "(+)", EXTENDED(BESIDE)},
    [0x3A] = {"ИНВ", "not", "INV", EXTENDED(UNARY)},
    [0x3B] = {"СЧ", "rnd", "RAN RAND", EXTENDED(BESIDE)},
    [0x3C] = {NULL, NULL, NULL, REFUSED},
    [0x3D] = {NULL, NULL, NULL, EXTENDED(UNARY)},
    [0x3E] = {NULL, NULL, "x←y", EXTENDED(BESIDE)},
    [0x3F] = {NULL, NULL, NULL, FUNCTION(UNARY)},
    EACH_REGISTER(0x40, "П", "STO", STORES, .use = USE_STORE),
    [0x50] = {"С/П", "R/S", "СП С\\П STOP", .flow = FLOW_STOP, .shows = SHOWS_ALWAYS},
    [0x51] = {"БП", "GOTO", "GTO", DIRECT(JUMP)},
    [0x52] = {"В/О", "RTN", "ВО В/0 В\\О RETURN RET", .flow = FLOW_RETURN, .shows = SHOWS_ALWAYS},
    [0x53] = {"ПП", "GSB", "GOSUB", DIRECT(CALL)},
    [0x54] = {"НОП", "NOP", NULL, .flow = FLOW_NEXT},
    [0x55] = {"К1", "K1", "KSCR КЭКР", .flow = FLOW_NEXT},
    [0x56] = {"К2", "K2", "KGRPH КГРФ", .flow = FLOW_NEXT},
    [0x57] = {"x≠0", "x!=0", NONZERO, TEST(NONZERO)},
    [0x58] = {"L2", "L2", NULL, LOOP(2)},
    [0x59] = {"x≥0", "x>=0", NONNEGATIVE, TEST(NONNEGATIVE)},
    [0x5A] = {"L3", "L3", NULL, LOOP(3)},
    [0x5B] = {"L1", "L1", NULL, LOOP(1)},
    [0x5C] = {"x<0", "x<0", NEGATIVE, TEST(NEGATIVE)},
    [0x5D] = {"L0", "L0", "LO", LOOP(0)},
    [0x5E] = {"x=0", "x=0", ZERO, TEST(ZERO)},
    [0x5F] = {NULL, NULL, NULL, .flow = FLOW_HANG},
    EACH_REGISTER(0x60, "ИП", "RCL", RECALLS, .use = USE_RECALL, SHOWN(PUSH)),
    EACH_REGISTER(0x70, "Кx≠0", "Kx!=0", NONZERO, INDIRECT_TEST(NONZERO)),
    EACH_REGISTER(0x80, "КБП", "KGOTO", "БП GOTO GTO", INDIRECT(JUMP)),
    EACH_REGISTER(0x90, "Кx≥0", "Kx>=0", NONNEGATIVE, INDIRECT_TEST(NONNEGATIVE)),
    EACH_REGISTER(0xA0, "КПП", "KGSB", "ПП GSB GOSUB", INDIRECT(CALL)),
    EACH_REGISTER(0xB0, "КП", "KSTO", STORES, .use = USE_STORE_AT),
    EACH_REGISTER(0xC0, "Кx<0", "Kx<0", NEGATIVE, INDIRECT_TEST(NEGATIVE)),
    EACH_REGISTER(0xD0, "КИП", "KRCL", RECALLS, .use = USE_RECALL_AT, SHOWN(PUSH)),
    EACH_REGISTER(0xE0, "Кx=0", "Kx=0", ZERO, INDIRECT_TEST(ZERO)),
    [0xF0 ... 0xFF] = {.shows = SHOWS_ALWAYS},
};

const Opcode *opcode_info(uint8_t code) {
    return &OPCODES[code];
}

bool opcode_on_model(uint8_t code, Model model) {
    return !OPCODES[code].extended || model_is_extended(model);
}

int opcode_register(uint8_t code, Model model) {
    return OPCODES[code].use == USE_NONE ? -1 : OPCODES[code].reg % model_registers(model);
}

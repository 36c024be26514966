/* A compiled program: three-address instructions over numbered slots.
 *
 * Every variable, constant and intermediate result has a slot of its own, in `numbers` or in
 * `strings`, so an instruction never decodes an operand and a string's buffer is used again on
 * each pass. The machine works in these slots directly. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "basic/fault.h"
#include "basic/op.h"

typedef enum {
    BASIC_SLOT_CONSTANT,
    BASIC_SLOT_VARIABLE,  /* of a symbol */
    BASIC_SLOT_TEMPORARY, /* written by one instruction, and read by at most one */
    BASIC_SLOT_HIDDEN,    /* a variable with no name: a loop's limit or step, a parameter of FN */
} BasicSlotKind;

typedef struct {
    uint16_t kind;
    uint16_t owner; /* the procedure that it is local to, from 1; else 0 */
} BasicSlot;

typedef struct {
    uint32_t *chars; /* code points, so that LEN and MID$ count Russian letters */
    uint32_t length, capacity;
} BasicString;

typedef enum {
    BASIC_SYMBOL_NUMBER,
    BASIC_SYMBOL_STRING,
    BASIC_SYMBOL_ARRAY, /* of strings if its name ends in $ */
    BASIC_SYMBOL_FUNCTION,
} BasicSymbolKind;

typedef struct {
    char name[BASIC_NAME_MAX + 2];
    BasicSymbolKind kind;
    uint32_t slot;     /* of a variable, or of a function's parameter */
    uint32_t entry;    /* a function's address; 0 until it is defined */
    uint32_t rank;     /* a function's parameters; an array's subscripts in Minimal BASIC */
    double bounds[2];  /* an array's, until a DIM is run */
    uint32_t previous; /* 1 + the symbol before it in its hash chain */
} BasicSymbol;

typedef struct {
    uint32_t text; /* a string slot */
    bool is_number;
    double number;
    int label;

} BasicDatum;

typedef struct {
    int label;
    uint32_t address;
} BasicLineStart;

/* A line number in a statement. */
typedef struct {
    int line, column, length, label;
    uint32_t address; /* of the instruction that uses it */
} BasicReference;

enum { BASIC_BUCKETS = 1024 };

typedef struct {
    BasicDialect dialect;
    bool strict;    /* ECMA-55 to the letter */
    uint32_t end;   /* the address of the BASIC_OP_END after the last line */
    int base;       /* OPTION BASE */
    bool has_chain; /* LET A = B = 0 */
    uint16_t owner; /* of the slots that are being added */
    BasicInstruction *instructions;
    double *numbers;
    BasicString *strings;
    BasicSlot *number_slots, *string_slots; /* what each of those is */
    BasicSymbol *symbols;
    BasicDatum *data;
    BasicLineStart *lines; /* one for each line of the program */
    BasicReference *references;
    BasicFault *faults;
    struct BasicSizes {
        uint32_t instructions, numbers, strings, symbols, data, lines, references, faults;
    } count, capacity, program; /* `program` counts all but the immediate statement */
    uint32_t buckets[BASIC_BUCKETS];
} BasicCode;

/* A zeroed BasicCode is empty. Each of these appends one entry and returns its index. */
uint32_t basic_code_emit(BasicCode *code, BasicInstruction instruction);
uint32_t basic_code_number(BasicCode *code, BasicSlotKind kind, double value);
uint32_t basic_code_string(BasicCode *code, BasicSlotKind kind, const uint32_t *chars, int length);
uint32_t basic_code_datum(BasicCode *code, BasicDatum datum);
uint32_t basic_code_line(BasicCode *code, int label);
uint32_t basic_code_reference(BasicCode *code, BasicReference reference);
uint32_t basic_code_fault(BasicCode *code, const BasicFault *fault);

/* The index of a symbol, or -1. */
int basic_code_find(const BasicCode *code, const char *name, BasicSymbolKind kind);

/* The same, but a new symbol is added; -1 past BASIC_SYMBOL_MAX. */
int basic_code_intern(BasicCode *code, const char *name, BasicSymbolKind kind);

/* Whether a variable or an array has this name. */
bool basic_code_knows(const BasicCode *code, const char *name);

/* The index of the first line whose number is at least `label`; past the last, their count. */
uint32_t basic_code_line_from(const BasicCode *code, int label);

/* The address of the first line whose number is above `label`, or that of the end. */
uint32_t basic_code_address_after(const BasicCode *code, int label);

/* The index of the line that holds `address`, or BASIC_NO_LINE. */
int basic_code_line_at(const BasicCode *code, uint32_t address);

/* Drops all that was added since `code->count` was `sizes`. */
void basic_code_truncate(BasicCode *code, struct BasicSizes sizes);

void basic_code_free(BasicCode *code);

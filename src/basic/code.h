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
#include "basic/word.h"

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
    BASIC_SYMBOL_ARRAY,    /* of strings if its name ends in $ */
    BASIC_SYMBOL_FUNCTION, /* FN, but for that of `quick` */
    /* Only in `quick`, and named without a suffix: */
    BASIC_SYMBOL_CONSTANT, /* its value is `bounds[0]`, or the string in `slot` */
    BASIC_SYMBOL_TYPE,     /* what AS has said of a name */
    BASIC_SYMBOL_ARRAY_TYPE,
    BASIC_SYMBOL_LABEL,
    BASIC_SYMBOL_PROCEDURE, /* `slot` is its place in `procedures` */
} BasicSymbolKind;

/* Every number is a double. Its type says whether it is kept whole, and how many digits show. */
typedef enum { BASIC_SINGLE, BASIC_INTEGER, BASIC_LONG, BASIC_DOUBLE, BASIC_STRING } BasicType;

/* Of each type. A variable's name ends in its own, but for the first. */
#define BASIC_SUFFIXES "!%&#$"

typedef struct {
    char name[BASIC_NAME_MAX + 2];
    BasicSymbolKind kind;
    uint32_t slot;     /* of a variable, or of a function's parameter */
    uint32_t entry;    /* a function's address, or 1 + a label's mark; 0 until it is defined */
    uint32_t rank;     /* a function's parameters; an array's subscripts in Minimal BASIC */
    double bounds[2];  /* an array's, until a DIM is run */
    uint32_t previous; /* 1 + the symbol before it in its hash chain */
    uint16_t owner;    /* as of a slot */
    BasicType type;    /* of a constant, a TYPE or a procedure */
    int line, column;  /* where a constant or a procedure is defined */
    bool is_used, is_set, is_declared, is_parameter, is_static;
    bool is_shared; /* every procedure sees it; a procedure's own stands for the main program's */
} BasicSymbol;

typedef struct {
    uint16_t symbol, result, count; /* `result` is the symbol of a function's value */
    uint16_t parameters[BASIC_PARAMETER_MAX];
    uint32_t by_value; /* a bit for each parameter */
    bool is_function, is_def, is_static;
    bool recurs; /* it may lead to a procedure that calls itself */
} BasicProcedure;

/* Two symbols: a procedure and its caller, or a parameter and a variable that is passed as it. */
typedef struct {
    uint16_t from, to;
} BasicLink;

#define BASIC_UNPLACED UINT32_MAX

/* Where jumps go: a label, a procedure, or a part of a block. */
typedef struct {
    uint32_t address;
    bool is_required; /* even if nothing jumps to it */
    int line, column; /* with `message` and `detail`, the fault if it is never placed */
    const char *message;
    char detail[BASIC_NAME_MAX + 2];
} BasicMark;

typedef struct {
    uint32_t text; /* a string slot */
    bool is_number;
    double number;
    int label;
} BasicDatum;

typedef struct {
    int label;
    uint32_t address;
    uint16_t owner;
} BasicLineStart;

/* A line number in a statement. */
typedef struct {
    int line, column, length, label;
    uint32_t address; /* of the instruction that uses it */
} BasicReference;

enum { BASIC_BUCKETS = 1024 };

typedef struct {
    BasicDialect dialect;
    bool strict;              /* ECMA-55 to the letter */
    uint32_t end;             /* the address of the BASIC_OP_END after the last line */
    int base;                 /* OPTION BASE */
    bool has_chain;           /* LET A = B = 0 */
    uint16_t owner;           /* of the slots that are being added */
    bool is_free;             /* as its program is */
    bool pairs_loops;         /* in `quick`: FOR and NEXT are paired in the text */
    uint8_t letter_types[26]; /* by DEFINT and its kin */
    BasicInstruction *instructions;
    double *numbers;
    BasicString *strings;
    BasicSlot *number_slots, *string_slots; /* what each of those is */
    BasicSymbol *symbols;
    BasicDatum *data;
    BasicLineStart *lines; /* one for each line of the program */
    BasicReference *references;
    BasicFault *faults;
    BasicArgument *arguments;
    BasicProcedure *procedures;
    BasicLink *links;
    BasicMark *marks;
    uint32_t mark_count;
    size_t mark_capacity;
    struct BasicSizes {
        uint32_t instructions, numbers, strings, symbols, data, lines, references, faults;
        uint32_t arguments, procedures, links;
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
uint32_t basic_code_argument(BasicCode *code, BasicArgument argument);
uint32_t basic_code_procedure(BasicCode *code, BasicProcedure procedure);
uint32_t basic_code_link(BasicCode *code, BasicLink link);

/* The type that a name's suffix gives it. */
BasicType basic_type_of(const char *name);

/* The index of a symbol of the main program, or of a procedure; or -1. */
int basic_code_find(const BasicCode *code, const char *name, BasicSymbolKind kind);
int basic_code_find_in(const BasicCode *code, uint16_t owner, const char *name,
                       BasicSymbolKind kind);

/* The same, but a new symbol is added; -1 past BASIC_SYMBOL_MAX. */
int basic_code_intern_in(BasicCode *code, uint16_t owner, const char *name, BasicSymbolKind kind);

/* Adds a symbol of another code, with what is known of it but no address, unless it is there. */
int basic_code_learn(BasicCode *code, const BasicCode *other, const BasicSymbol *symbol);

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

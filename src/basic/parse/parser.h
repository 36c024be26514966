/* What the parts of the compiler share. It makes code in one pass, with no tree.
 *
 * The first fault in a line is kept, and from then on the parser sees only the end of the line.
 * So callers need not test for failure; the code of a faulty statement is thrown away. */
#pragma once

#include "basic/parse/scanner.h"

typedef struct {
    uint32_t slot;
    bool is_string;
    bool is_constant;
    bool is_fresh; /* an intermediate result, which no one else reads */
} BasicValue;

/* Something that can be assigned to. */
typedef struct {
    bool is_string, is_element;
    uint32_t slot;         /* of a variable */
    BasicInstruction read; /* of an element, but for `a` */
} BasicPlace;

/* A FOR of Minimal BASIC. */
typedef struct {
    uint32_t address; /* of its BASIC_OP_ENTER */
    int first, last;  /* its lines; `last` is 0 until the NEXT */
    int outer;        /* the enclosing loop, or -1 */
} BasicLoop;

typedef struct {
    BasicScanner scanner;
    BasicCode *code;
    BasicDialect dialect;
    BasicFault fault;
    int line; /* an index, or BASIC_NO_LINE */
    bool is_last_line;
    int depth;          /* of nesting */
    uint32_t statement; /* the address of the statement being compiled */
    int statement_column;
    const BasicSymbol *formal;  /* inside DEF: the name and the slot of its parameter */
    bool has_option, has_array; /* seen so far */
    bool needs_all_names;       /* some line may read otherwise once they are known */
    BasicLoop *loops;           /* room for one a line */
    int loop_count, open_loop;
} BasicParser;

/* parser.c */
BasicTokenKind parser_peek(const BasicParser *parser);
BasicTokenKind parser_peek_second(BasicParser *parser);
void parser_advance(BasicParser *parser);
bool parser_accept(BasicParser *parser, BasicTokenKind kind);
void parser_expect(BasicParser *parser, BasicTokenKind kind, const char *spelling);
bool parser_at_statement_end(const BasicParser *parser);
bool parser_failed(const BasicParser *parser);
int parser_column(const BasicParser *parser);
void parser_fail_at(BasicParser *parser, int column, const char *message, const char *detail);
void parser_fail(BasicParser *parser, const char *message); /* at the present token */
void parser_fail_limit(BasicParser *parser, const char *message, int limit);
void parser_fail_unpaired(BasicParser *parser, int column, const char *message, const char *detail);
bool parser_descend(BasicParser *parser); /* adds 1 to `depth`; false past the limit */
uint32_t parser_add(BasicParser *parser, BasicInstruction instruction);
BasicValue parser_mark(BasicParser *parser, int column, BasicValue value); /* of its source */
uint32_t parser_emit(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b, uint32_t c);
void parser_land(BasicParser *parser, uint32_t jump); /* points the jump at the next address */
uint16_t parser_symbol(BasicParser *parser, const BasicToken *name, BasicSymbolKind kind);
BasicValue parser_constant(BasicParser *parser, double number);
BasicValue parser_fresh(BasicParser *parser, bool is_string);
BasicValue parser_compute(BasicParser *parser, BasicOp op, bool is_string, uint32_t b, uint32_t c);
BasicInstruction *parser_source(BasicParser *parser, BasicValue value); /* if it is the last */
void parser_move(BasicParser *parser, uint32_t slot, BasicValue value);

/* expression.c */
BasicValue parse_expression(BasicParser *parser);
BasicValue parse_typed(BasicParser *parser, bool is_string);
BasicValue parse_number(BasicParser *parser);
BasicValue parse_condition(BasicParser *parser);

/* operand.c */
BasicValue parse_operand(BasicParser *parser);
BasicPlace parse_place(BasicParser *parser);
BasicToken parse_function_name(BasicParser *parser);
void parser_store(BasicParser *parser, const BasicPlace *place, BasicValue value);

/* statement.c: up to the end of the line or an ELSE */
void parse_statements(BasicParser *parser);

/* The rest start after their keyword. flow.c */
void parse_jump(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b);
void parse_if(BasicParser *parser);
void parse_on(BasicParser *parser);
void parse_for(BasicParser *parser);
void parse_next(BasicParser *parser);

/* declaration.c */
void parse_dim(BasicParser *parser);
void parse_option(BasicParser *parser);
void parse_def(BasicParser *parser);

/* transfer.c */
void parse_print(BasicParser *parser);
void parse_input(BasicParser *parser);
void parse_read(BasicParser *parser);
void parse_data(BasicParser *parser, int column);

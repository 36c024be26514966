/* What the parts of the compiler share. It makes code as it reads, with no tree.
 *
 * The first fault in a line is kept, and from then on the parser sees only the end of the line.
 * So callers need not test for failure; the code of a faulty statement is thrown away. */
#pragma once

#include "basic/parse/keyword.h"

typedef struct {
    uint32_t slot;
    bool is_string;
    bool is_constant;
    bool is_fresh; /* an intermediate result, which no one else reads */
    bool is_whole;
    BasicType type;  /* of a number in `quick` */
    uint16_t symbol; /* 1 + the variable that it is, or 0 */
} BasicValue;

/* Something that can be assigned to. */
typedef struct {
    bool is_string, is_element;
    BasicType type;
    uint16_t symbol;       /* as of a value */
    uint32_t slot;         /* of a variable */
    BasicInstruction read; /* of an element, but for `a` */
} BasicPlace;

/* A FOR of Minimal BASIC. */
typedef struct {
    uint32_t address; /* of its BASIC_OP_ENTER */
    int first, last;  /* its lines; `last` is 0 until the NEXT */
    int outer;        /* the enclosing loop, or -1 */
} BasicLoop;

typedef enum {
    BLOCK_IF,
    BLOCK_SELECT,
    BLOCK_WHILE,
    BLOCK_DO,
    BLOCK_FOR,
    BLOCK_SUB,
    BLOCK_FUNCTION
} BasicBlockKind;

typedef struct {
    BasicBlockKind kind;
    uint32_t next, end; /* marks: the next branch, or the way back; and what follows the block */
    uint32_t top;       /* the address to which a loop goes back */
    uint32_t limit;     /* the slot, of a FOR */
    BasicValue subject; /* of a SELECT; the counter of a FOR */
    bool has_case, has_else;
} BasicBlock;

typedef struct {
    int depth;
    BasicBlock blocks[BASIC_NESTING_MAX];
} BasicNesting;

typedef struct {
    BasicArgument items[64];
    int count;
} BasicArguments;

/* In `index` of a jump whose c is still a mark. */
enum { BASIC_TO_MARK = 0x8000 };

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
    BasicNesting nesting;
    uint32_t *placed; /* the marks that this line has placed */
    size_t placed_count, placed_capacity;
    int last_call;       /* the column of the line's last call of a FUNCTION, or -1 */
    bool has_defined;    /* this line has begun a procedure */
    bool needs_no_colon; /* after the statement just read, as after ELSE */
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

BasicValue parser_text(BasicParser *parser, const uint32_t *chars, int length);
bool parser_brackets_end_statement(BasicParser *parser); /* those that open at this token */

/* names.c. In other dialects than `quick`, these leave names and values as they are. */
bool basic_has_suffix(const char *name);
BasicToken basic_bare(BasicToken name);
BasicToken basic_with_type(BasicToken name, BasicType type);
BasicSymbolKind basic_kind_of(const BasicToken *name, bool is_array);
BasicToken parser_typed_name(const BasicParser *parser, BasicToken name, bool is_array);
BasicProcedure *parser_procedure(const BasicParser *parser); /* the one being read, or NULL */
BasicSymbol *parser_find(const BasicParser *parser, uint16_t owner, const char *name,
                         BasicSymbolKind kind);
uint16_t parser_intern(BasicParser *parser, uint16_t owner, const char *name, BasicSymbolKind kind);
/* The same two, for whatever the name means here. */
const BasicSymbol *parser_lookup(const BasicParser *parser, const char *name, BasicSymbolKind kind);
uint16_t parser_resolve(BasicParser *parser, const char *name, BasicSymbolKind kind);
bool parser_is_set(BasicParser *parser); /* whether the program sets the name at this token */
const BasicSymbol *parser_constant_named(const BasicParser *parser, const BasicToken *name);
BasicProcedure *parser_procedure_named(const BasicParser *parser, const BasicToken *name);
bool parser_at_word(const BasicParser *parser, const char *word);
bool parser_accept_word(BasicParser *parser, const char *word);
void parser_expect_word(BasicParser *parser, const char *word);
BasicValue basic_value_at(uint32_t slot, BasicType type);
BasicValue parser_whole(BasicParser *parser, BasicValue value);
BasicValue parser_convert(BasicParser *parser, BasicValue value, BasicType type);
BasicValue parser_copy(BasicParser *parser, BasicValue value);   /* to be read once */
BasicValue parser_keep(BasicParser *parser, BasicValue value);   /* to be read often */
BasicValue parser_steady(BasicParser *parser, BasicValue value); /* safe from calls further on */

/* link.c */
uint32_t parser_new_mark(BasicParser *parser, const char *message, const char *detail);
uint32_t parser_mark_of(BasicParser *parser, uint16_t index, const char *message); /* a symbol's */
void parser_place_mark(BasicParser *parser, uint32_t mark); /* at the next address */
void parser_jump_to(BasicParser *parser, BasicInstruction jump, uint32_t mark);
void parser_link(BasicParser *parser, struct BasicSizes from); /* ends the code */

/* expression.c */
bool basic_shows_double(BasicValue value);
BasicValue parser_apply(BasicParser *parser, BasicOp op, BasicValue left, BasicValue right);
BasicValue parser_relate(BasicParser *parser, BasicTokenKind relation, BasicValue left,
                         BasicValue right);
BasicValue parse_expression(BasicParser *parser);
BasicValue parse_typed(BasicParser *parser, bool is_string);
BasicValue parse_number(BasicParser *parser);
BasicValue parse_condition(BasicParser *parser);

/* operand.c */
BasicValue parse_operand(BasicParser *parser);
BasicPlace parse_place(BasicParser *parser);             /* that is about to be set */
void parser_pin(BasicParser *parser, BasicPlace *place); /* so that it can be used twice */
BasicValue parser_load(BasicParser *parser, const BasicPlace *place);
BasicToken parse_function_name(BasicParser *parser);
void parser_store(BasicParser *parser, const BasicPlace *place, BasicValue value);

/* statement.c: up to the end of the line or an ELSE */
void parse_statements(BasicParser *parser);
void parse_label(BasicParser *parser); /* if one begins the line */

/* The rest start after their keyword. flow.c */
void parse_jump(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b);
BasicInstruction parser_jump_on(BasicParser *parser, BasicValue condition); /* if it holds */
BasicInstruction basic_opposite(BasicInstruction jump);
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
void parse_line_input(BasicParser *parser);
void parse_write(BasicParser *parser);

/* block.c. The first two give NULL after a fault. */
BasicBlock *parser_open_block(BasicParser *parser, BasicBlockKind kind);
BasicBlock *parser_close_block(BasicParser *parser, BasicBlockKind kind);
bool parser_awaits_case(const BasicParser *parser);
void parser_begin_if(BasicParser *parser, BasicInstruction if_true);
void parser_begin_for(BasicParser *parser, uint32_t counter, uint32_t limit);
void parser_end_for(BasicParser *parser, uint32_t counter);
void parse_elseif(BasicParser *parser);
void parse_else(BasicParser *parser);
void parse_end_if(BasicParser *parser);
void parse_select(BasicParser *parser);
void parse_case(BasicParser *parser);
void parse_end_select(BasicParser *parser);
void parse_while(BasicParser *parser);
void parse_wend(BasicParser *parser);
void parse_do(BasicParser *parser);
void parse_loop(BasicParser *parser);
void parse_exit(BasicParser *parser);

/* declare.c */
BasicType parse_type(BasicParser *parser);
uint16_t parse_declared(BasicParser *parser, bool is_shared); /* NAME [()] [AS type] */
void parse_letter_types(BasicParser *parser, BasicType type);
void parse_quick_dim(BasicParser *parser);
void parse_redim(BasicParser *parser);
void parse_shared(BasicParser *parser);
void parse_static(BasicParser *parser);
void parse_common(BasicParser *parser);
void parse_const(BasicParser *parser);

/* procedure.c */
void parse_sub(BasicParser *parser);
void parse_function(BasicParser *parser);
void parse_end_procedure(BasicParser *parser, BasicBlockKind kind);
void parse_quick_def(BasicParser *parser);
void parser_emit_return(BasicParser *parser);
uint32_t parser_entry_of(BasicParser *parser, const BasicProcedure *procedure); /* a mark */

/* call.c */
void parse_call(BasicParser *parser);
/* At its name. */
BasicValue parse_procedure_call(BasicParser *parser, const BasicProcedure *callee,
                                bool has_brackets);
/* Works out from the links which procedures recur, and which variables they set. */
void basic_trace_calls(BasicCode *code);

/* words.c. The first two start at the word; false if it begins no such statement. */
bool parse_quick_statement(BasicParser *parser);
BasicValue parse_quick_function(BasicParser *parser);
void parse_splice(BasicParser *parser);
uint16_t parse_array_name(BasicParser *parser);
/* `kinds` is as in a word's signature; `follows` if a comma comes first. */
void parse_arguments(BasicParser *parser, BasicArguments *list, const char *kinds, bool follows);
void parser_add_argument(BasicParser *parser, BasicArguments *list, BasicValue value);
void parser_add_raw(BasicParser *parser, BasicArguments *list, BasicArgument argument);
void parser_emit_word(BasicParser *parser, BasicWord word, const BasicArguments *list,
                      uint32_t result);
void parser_emit_for_array(BasicParser *parser, BasicWord word, uint16_t array);

/* graphics.c */
void parse_pset(BasicParser *parser);
void parse_preset(BasicParser *parser);
void parse_line_word(BasicParser *parser);
void parse_circle(BasicParser *parser);
void parse_paint(BasicParser *parser);
void parse_window(BasicParser *parser);
void parse_view(BasicParser *parser);
void parse_get(BasicParser *parser);
void parse_put(BasicParser *parser);

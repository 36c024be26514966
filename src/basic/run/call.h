/* A BASIC_OP_WORD as it runs: its arguments, its result, and who carries it out. */
#pragma once

#include "basic/run/execute.h"

typedef struct {
    BasicMachine *machine;
    BasicWord word;
    const BasicArgument *arguments;
    uint32_t count, result;
} BasicCall;

bool basic_is_given(const BasicCall *call, uint32_t at);
double basic_number_at(const BasicCall *call, uint32_t at); /* 0 if it is not given */
const BasicString *basic_string_at(const BasicCall *call, uint32_t at);
BasicArray *basic_array_at(const BasicCall *call, uint32_t at);

/* Rounds the argument into `value`, or fails the run if that is out of range. One that is not
 * given leaves `value` alone. */
bool basic_whole_at(const BasicCall *call, uint32_t at, int low, int high, int *value);
/* Fails the run for this argument. */
BasicStatus basic_refuse_at(const BasicCall *call, uint32_t at);

BasicStatus basic_give_number(const BasicCall *call, double number);
BasicStatus basic_give_text(const BasicCall *call, const char *ascii);

BasicStatus basic_call_string(const BasicCall *call);
BasicStatus basic_call_using(const BasicCall *call);
BasicStatus basic_call_array(const BasicCall *call);
BasicStatus basic_call_time(const BasicCall *call);
BasicStatus basic_call_screen(const BasicCall *call);
BasicStatus basic_call_picture(const BasicCall *call);
BasicStatus basic_call_draw(const BasicCall *call);
/* GET takes the box; PUT starts at its top left corner. */
BasicStatus basic_call_sprite(const BasicCall *call, BasicBox box);

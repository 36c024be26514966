#include "base/lines.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_CHARACTERS = 40 };

void ledger_open(Ledger *ledger, const char *text) {
    size_t most = 1;
    for (const char *at = text; (at = strchr(at, '\n')); at++) {
        most++;
    }
    *ledger = (Ledger){.lines = memory_new((most + 1) * sizeof(LedgerLine)),
                       .copy = memory_copy_string(text)};
    ledger->lines[0].text = "";
    char *cursor = ledger->copy;
    for (const char *line; (line = cut_line(&cursor));) {
        ledger->lines[++ledger->count] =
            (LedgerLine){.text = line, .claim = *after_spaces(line) ? CLAIM_NONE : CLAIM_BLANK};
    }
}

void ledger_free(Ledger *ledger) {
    free(ledger->lines);
    free(ledger->copy);
    *ledger = (Ledger){0};
}

static bool takes_claim(const Ledger *ledger, int line, Claim claim) {
    return ledger && line >= 1 && line <= ledger->count && ledger->lines[line].claim < claim &&
           ledger->lines[line].claim != CLAIM_BLANK;
}

void ledger_claim(Ledger *ledger, int line, Claim claim) {
    if (takes_claim(ledger, line, claim)) {
        ledger->lines[line].claim = claim;
        ledger->lines[line].reason = NULL;
    }
}

void ledger_skip(Ledger *ledger, int line, const char *reason) {
    if (takes_claim(ledger, line, CLAIM_SKIPPED)) {
        ledger->lines[line].claim = CLAIM_SKIPPED;
        ledger->lines[line].reason = reason;
    }
}

bool ledger_check(const Ledger *ledger, Error *error) {
    for (int line = 1; line <= ledger->count; line++) {
        if (ledger->lines[line].claim == CLAIM_NONE) {
            return fail(error, line, N_("'%s' does not belong here: mend this line or remove it"),
                        excerpt(ledger->lines[line].text).text);
        }
    }
    return true;
}

Account ledger_account(const Ledger *ledger, const char *format) {
    Account account = {.format = format};
    AccountRun *run = NULL;
    for (int number = 1; number <= ledger->count; number++) {
        const LedgerLine *line = &ledger->lines[number];
        if (line->claim != CLAIM_NOTE && line->claim != CLAIM_SKIPPED) {
            run = line->claim == CLAIM_BLANK ? run : NULL;
        } else if (run && run->reason == line->reason) {
            run->last = number;
        } else if (account.run_count < ACCOUNT_RUNS) {
            run = &account.runs[account.run_count++];
            *run = (AccountRun){number, number, line->reason};
        } else {
            run = NULL;
            account.more_lines++;
        }
    }
    return account;
}

/* "line 3" or "lines 1–2, 9": the runs from `start` on that share its reason. */
static void say_runs(const Account *account, int start, Text *out) {
    const AccountRun *runs = account->runs;
    Text list = {0};
    bool is_one = runs[start].first == runs[start].last;
    for (int i = start; i < account->run_count; i++) {
        if (runs[i].reason == runs[start].reason) {
            is_one &= i == start;
            text_printf(&list, "%s%d", i > start ? ", " : "", runs[i].first);
            if (runs[i].last > runs[i].first) {
                text_printf(&list, "–%d", runs[i].last);
            }
        }
    }
    text_say(out, is_one ? NC_("of a file", "line %s") : NC_("of a file", "lines %s"), list.bytes);
    text_free(&list);
}

void account_say(const Account *account, const char *size, Text *out) {
    text_say(out, N_("Read as %s: %s."), tr(out->lang, account->format), size);
    for (int i = 0; i < account->run_count; i++) {
        const char *reason = account->runs[i].reason;
        int first = 0;
        while (account->runs[first].reason != reason) {
            first++;
        }
        if (first < i) {
            continue;
        }
        if (reason) {
            text_say(out, N_(" Skipped (%s): "), tr(out->lang, reason));
        } else {
            text_say(out, N_(" Taken as notes: "));
        }
        say_runs(account, i, out);
        text_add_char(out, '.');
    }
    if (account->more_lines > 0) {
        text_say(out, N_(" Later lines of these kinds: %d."), account->more_lines);
    }
}

void account_json(const Account *account, const char *size, Json *json, const char *key) {
    json_begin_object(json, key);
    json_say(json, "format", account->format);
    json_string(json, "size", size);
    json_begin_array(json, "notes");
    for (int i = 0; i < account->run_count; i++) {
        json_begin_object(json, NULL);
        json_int(json, "first", account->runs[i].first);
        json_int(json, "last", account->runs[i].last);
        json_say(json, "reason", account->runs[i].reason);
        json_end_object(json);
    }
    json_end_array(json);
    json_int(json, "more_lines", account->more_lines);
    Text text = {.lang = json->out->lang};
    account_say(account, size, &text);
    json_string(json, "text", text_string(&text));
    text_free(&text);
    json_end_object(json);
}

bool fail_two_readings(Error *error, int line, const char *first, const char *second,
                       const char *remedy) {
    return fail(error, line, N_("this has two readings: %s, or %s; %s"), first, second, remedy);
}

bool copy_whole(char *target, size_t capacity, const char *value, int line, Error *error) {
    size_t size = strlen(value);
    if (size >= capacity) {
        return fail(error, line, N_("'%s' is too long: there is room for %d of its characters"),
                    excerpt(value).text, utf8_count(value, capacity) - 1);
    }
    memmove(target, value, size + 1);
    return true;
}

Excerpt excerpt(const char *string) {
    const char *start = after_spaces(string), *end = start, *at = start;
    for (int count = 0; *at && *at != '\n' && count < EXCERPT_CHARACTERS; count++) {
        end = utf8_fold(utf8_next(&at)) == ' ' ? end : at;
    }
    Excerpt result = {0};
    memcpy(result.text, start, end - start);
    if (*at != '\n' && *after_spaces(at)) {
        memcpy(result.text + (end - start), "…", sizeof "…");
    }
    return result;
}

#include "book/prose.h"

#include "base/alike.h"
#include "base/words.h"
#include "listing/markup.h"

#include <string.h>

/* Takes out the elements of HTML that hold nothing for a reader. */
static void cut_element(Text *text, const char *opening, const char *closing) {
    for (char *start; text->bytes && (start = (char *)alike_find(text->bytes, opening));) {
        const char *end = alike_find(start, closing);
        if (!end) {
            return;
        }
        end += strlen(closing);
        memmove(start, end, strlen(end) + 1);
        text_truncate(text, text->length - (end - start));
    }
}

static void find_html_heading(Text *heading, const char *text) {
    const char *tag = alike_find(text, "<title");
    tag = tag ? tag : alike_find(text, "<h1");
    const char *start = tag ? strchr(tag, '>') : NULL;
    if (start) {
        text_add_bytes(heading, start + 1, strcspn(start + 1, "<\n"));
        markup_strip(heading);
    }
}

static void add_words(Text *out, const char *line) {
    for (const char *at = line; *at; at++) {
        const char *link = *at == '[' ? at + strcspn(at, "]") : NULL;
        if (link && link[0] && link[1] == '(') {
            text_printf(out, "%.*s ", (int)(link - at - 1), at + 1);
            at = link;
        } else if (at[0] == '*' && at[1] == '*') {
            at++;
        } else if (*at != '`') {
            text_add_char(out, *at);
        }
    }
}

void prose_to_plain(Text *out, Text *heading, const char *text) {
    Text copy = {0};
    text_printf(&copy, "%s\n", text);
    find_html_heading(heading, text);
    cut_element(&copy, "<head>", "</head>");
    cut_element(&copy, "<script", "</script>");
    cut_element(&copy, "<style", "</style>");
    markup_strip(&copy);
    bool is_after_blank = false;
    char *cursor = copy.bytes;
    for (char *line; (line = cut_line(&cursor));) {
        line = trim(line);
        size_t level = strspn(line, "#");
        if (level > 0 && line[level] == ' ') {
            line = trim(line + level);
            add_words(heading->length == 0 && out->length == 0 ? heading : out, line);
            line = "";
            is_after_blank = false;
            text_add(out, out->length > 0 && out->bytes[out->length - 1] != '\n' ? "\n" : "");
        } else if (line[strspn(line, "-|: ")] && strncmp(line, "```", strlen("```")) != 0) {
            add_words(out, line);
            text_add_char(out, '\n');
            is_after_blank = false;
        } else if (!*line && !is_after_blank && out->length > 0) {
            text_add_char(out, '\n');
            is_after_blank = true;
        }
    }
    text_free(&copy);
}

#include "tui/widgets.h"

#include "base/utf8.h"

#include <limits.h>
#include <string.h>

void title_draw(Canvas canvas, const char *title, const char *note) {
    Pen bar = {.ground = GROUND_PANEL, .style = tui_has_grounds() ? 0 : STYLE_REVERSE};
    canvas_fill(canvas, (Rect){0, 0, canvas.width, 1}, ' ', bar);
    Pen bold = {.role = tui_has_grounds() ? ROLE_GOOD : ROLE_INK, .style = bar.style | STYLE_BOLD};
    int end = canvas_text_within(canvas, 1, 0, canvas.width - 2, title, bold);
    int width = min_int(string_width(note), canvas.width - end - 3);
    canvas_text_within(canvas, canvas.width - 1 - width, 0, width, note, bar);
}

Pen row_pen(bool is_focused, int spot) {
    return (Pen){.ground = is_focused ? GROUND_CURSOR : ROLE_INK,
                 .style = is_focused && !tui_has_grounds() ? STYLE_REVERSE : 0,
                 .spot = spot};
}

void keys_draw(Canvas canvas, int rows, const KeyHint *hints, int count, Lang lang) {
    int y = canvas.height - rows;
    canvas_fill(canvas, (Rect){0, y, canvas.width, rows}, ' ', (Pen){.ground = GROUND_PANEL});
    int x = 1;
    for (const KeyHint *hint = hints; hint < hints + count; hint++) {
        const char *label = tr(lang, hint->label);
        if (x > 1 && x + string_width(hint->keys) + 1 + string_width(label) > canvas.width) {
            x = 1;
            y++;
        }
        Pen pen = {.role = ROLE_GOOD, .style = STYLE_BOLD, .spot = -hint->key};
        x = canvas_text(canvas, x, y, hint->keys, pen);
        x = canvas_printf(canvas, x, y, (Pen){.spot = -hint->key}, " %s", label) + 2;
    }
}

void editor_set(Editor *editor, const char *line) {
    utf8_copy(editor->line, sizeof editor->line, line);
    editor->cursor = (int)strlen(editor->line);
}

static int character_before(const Editor *editor, int at) {
    while (at > 0 && (editor->line[--at] & 0xC0) == 0x80) {
    }
    return at;
}

static int character_after(const Editor *editor, int at) {
    const char *next = editor->line + at;
    utf8_next(&next);
    return (int)(next - editor->line);
}

static int word_before(const Editor *editor, int at) {
    while (at > 0 && editor->line[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && editor->line[at - 1] != ' ') {
        at--;
    }
    return at;
}

static void editor_cut(Editor *editor, int from, int to) {
    memmove(editor->line + from, editor->line + to, strlen(editor->line + to) + 1);
    editor->cursor = from;
}

static void editor_insert(Editor *editor, uint32_t code) {
    char bytes[UTF8_MAX];
    size_t size = utf8_encode(code, bytes);
    char *at = editor->line + editor->cursor;
    if (strlen(editor->line) + size < sizeof editor->line) {
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        editor->cursor += (int)size;
    }
}

bool editor_key(Editor *editor, int key) {
    int at = editor->cursor;
    int end = (int)strlen(editor->line);
    switch (key) {
    case TUI_LEFT: editor->cursor = character_before(editor, at); break;
    case TUI_RIGHT: editor->cursor = character_after(editor, at); break;
    case TUI_HOME:
    case TUI_CONTROL('A'): editor->cursor = 0; break;
    case TUI_END:
    case TUI_CONTROL('E'): editor->cursor = end; break;
    case TUI_BACKSPACE: editor_cut(editor, character_before(editor, at), at); break;
    case TUI_DELETE: editor_cut(editor, at, character_after(editor, at)); break;
    case TUI_CONTROL('K'): editor_cut(editor, at, end); break;
    case TUI_CONTROL('U'): editor_cut(editor, 0, at); break;
    case TUI_CONTROL('W'): editor_cut(editor, word_before(editor, at), at); break;
    default:
        if (!tui_is_character(key)) {
            return false;
        }
        editor_insert(editor, key);
    }
    return true;
}

void editor_draw(const Editor *editor, Canvas canvas, int x, int y) {
    Canvas row = canvas_part(canvas, (Rect){x, y, canvas.width - x, 1});
    int column = string_width(editor->line) - string_width(editor->line + editor->cursor);
    int scroll = max_int(0, column - row.width + 1);
    canvas_text(row, -scroll, 0, editor->line, (Pen){0});
    tui_cursor(canvas_at(row, column - scroll, 0));
}

void scroll_bar_draw(Canvas canvas, int top, int lines) {
    if (lines <= canvas.height) {
        return;
    }
    int length = max_int(canvas.height * canvas.height / lines, 1);
    int first = (int64_t)top * (canvas.height - length) / (lines - canvas.height);
    for (int y = 0; y < canvas.height; y++) {
        bool is_thumb = y >= first && y < first + length;
        canvas_put(canvas, canvas.width - 1, y, is_thumb ? U'█' : U'│', (Pen){.role = ROLE_FAINT});
    }
}

bool text_box_key(TextBox *box, int key) {
    int page = max_int(box->page - 1, 1);
    switch (key) {
    case TUI_UP: box->top--; break;
    case TUI_DOWN: box->top++; break;
    case TUI_WHEEL_UP: box->top -= 3; break;
    case TUI_WHEEL_DOWN: box->top += 3; break;
    case TUI_PAGE_UP: box->top -= page; break;
    case ' ':
    case TUI_PAGE_DOWN: box->top += page; break;
    case TUI_HOME: box->top = 0; break;
    case TUI_END: box->top = INT_MAX / 2; break;
    default: return false;
    }
    return true;
}

void text_box_draw(TextBox *box, Canvas canvas, const char *text) {
    Canvas page = canvas_part(canvas, (Rect){0, 0, canvas.width - 2, canvas.height});
    int lines = string_height(text, page.width);
    box->page = page.height;
    box->top = clamp_int(box->top, 0, max_int(lines - page.height, 0));
    canvas_paragraph(page, -box->top, text, (Pen){0});
    scroll_bar_draw(canvas, box->top, lines);
}

void tui_read(Lang lang, const char *title, const char *text) {
    static const KeyHint HINTS[] = {{"Esc", NC_("key", "back"), TUI_ESCAPE},
                                    {"↑↓ PgUp PgDn", NC_("key", "scroll"), TUI_PAGE_DOWN}};
    TextBox box = {0};
    int key;
    do {
        Canvas canvas = tui_canvas();
        title_draw(canvas, title, NULL);
        Rect page = {1, 2, min_int(canvas.width - 1, 104), canvas.height - 3};
        text_box_draw(&box, canvas_part(canvas, page), text);
        keys_draw(canvas, 1, HINTS, COUNT_OF(HINTS), lang);
        key = tui_wait(TUI_FOREVER).key;
    } while (key == TUI_NOTHING || key == TUI_CLICK || text_box_key(&box, key));
}

bool tui_ask(Lang lang, const char *prompt, Editor *editor, void (*draw)(void *, Canvas),
             void *context) {
    static const KeyHint HINTS[] = {{"Enter", NC_("key", "accept"), TUI_ENTER},
                                    {"Esc", NC_("key", "cancel"), TUI_ESCAPE}};
    for (;;) {
        Canvas canvas = tui_canvas();
        draw(context, canvas);
        int y = canvas.height - 2;
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, ' ', (Pen){0});
        int x = canvas_text(canvas, 1, y, tr(lang, prompt), (Pen){.style = STYLE_BOLD});
        editor_draw(editor, canvas, x + 1, y);
        keys_draw(canvas, 1, HINTS, COUNT_OF(HINTS), lang);
        int key = tui_wait(TUI_FOREVER).key;
        if (key == TUI_ENTER || key == TUI_ESCAPE || key == TUI_QUIT) {
            return key == TUI_ENTER;
        }
        editor_key(editor, key);
    }
}

int tui_confirm(Lang lang, const char *question, void (*draw)(void *, Canvas), void *context) {
    static const KeyHint HINTS[] = {{"y", NC_("key", "yes"), 'y'}, {"n", NC_("key", "no"), 'n'}};
    for (;;) {
        Canvas canvas = tui_canvas();
        draw(context, canvas);
        tui_cursor(NULL);
        int rows = (int)min_int(string_height(question, canvas.width - 2), canvas.height - 1);
        int y = canvas.height - 1 - rows;
        canvas_fill(canvas, (Rect){0, y, canvas.width, rows}, ' ', (Pen){0});
        canvas_paragraph(canvas_part(canvas, (Rect){1, y, canvas.width - 2, rows}), 0, question,
                         (Pen){.role = ROLE_WARNING, .style = STYLE_BOLD});
        keys_draw(canvas, 1, HINTS, COUNT_OF(HINTS), lang);
        /* н, for «нет», shares its key with y, so Russian letters count by their sense. */
        switch (tui_wait(TUI_FOREVER).key) {
        case 'y':
        case 'Y':
        case L'д': return 'y';
        case 'n':
        case 'N':
        case L'н':
        case TUI_ESCAPE: return 'n';
        case 'q':
        case TUI_QUIT: return 'q';
        default: break;
        }
    }
}

bool tui_confirm_replacing(Lang lang, const char *path, void (*draw)(void *, Canvas),
                           void *context) {
    Text question = {.lang = lang};
    text_say(&question, N_("Replace %s? What it holds will stay in 'eggog history'."), path);
    bool is_wanted = tui_confirm(lang, text_string(&question), draw, context) == 'y';
    text_free(&question);
    return is_wanted;
}

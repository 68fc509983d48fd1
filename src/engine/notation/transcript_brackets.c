#include "engine/notation/transcript_brackets.h"

enum { QUOTED_CHARACTERS = 16 };

static nf_error quoted_error(const main_line *line, nf_status status, unicode_reader from)
{
    token_text quote = {0};
    for (size_t count = 0; count < QUOTED_CHARACTERS; count++) {
        const uint32_t character = take(&from);
        if (character == '\n' || character == UNICODE_END) {
            break;
        }
        text_append(&quote, character);
    }
    return error_at(status, line->moves + 1, quote.text);
}

static bool is_hidden(const main_line *line)
{
    return line->depth > line->wrapped;
}

static bool is_inside(const main_line *line, char bracket)
{
    return line->depth > 0 && line->open[line->depth - 1] == bracket;
}

static bool is_in_remark(const main_line *line)
{
    return is_hidden(line) && is_inside(line, '{');
}

static void open_bracket(main_line *line, const token *found)
{
    const char bracket = found->word.text[0];
    if (line->depth == NF_TRANSCRIPT_DEPTH) {
        line->error = quoted_error(line, NF_TEXT_TOO_DEEP, found->start);
        return;
    }
    if (!is_hidden(line) && line->wrappers[line->depth] == bracket) {
        unicode_reader inside = line->reader;
        skip_any_of(&inside, " \n");
        line->is_json |= bracket == '{' && peek(inside, 0) == '"';
        line->wrapper_has_prose = line->wrapper_has_move = false;
        line->wrapped++;
    } else if (!is_hidden(line)) {
        line->hidden_from = found->start;
        line->hidden_moves = 0;
        line->hides_a_remark = false;
    }
    line->open[line->depth++] = bracket;
}

static void close_bracket(main_line *line, const token *found, char opener)
{
    if (is_inside(line, opener)) {
        if (line->depth == line->wrapped + 1 && line->hidden_moves == 1 && !line->hides_a_remark &&
            line->moves == line->replies + 1 && line->replies++ == 0) {
            line->first_reply = quoted_error(line, NF_TEXT_STRAY_MOVE, line->hidden_from);
        }
        line->wrapped -= !is_hidden(line);
        line->depth--;
    } else if (line->numbers_are_in_brackets && line->numbers_end_in_brackets) {
        return; /* "(1) e5 d4 2) b2)" began with a list's bracket, after all */
    } else if (!is_hidden(line) && line->line_has_move && !is_one_of(found->before, ":;-=")) {
        /* It is no smile, so the moves before it may be a remark that has lost its start. */
        line->error = quoted_error(line, NF_TEXT_BAD_BRACKET, found->start);
        line->error.move_number--;
    }
}

static void take_bracket(main_line *line, const token *found)
{
    const char bracket = found->word.text[0];
    if (bracket == '[' || bracket == ']') {
        if (!is_hidden(line) && (bracket == '[' || line->square_depth > 0)) {
            line->square_depth = bracket == '[' ? line->square_depth + 1 : line->square_depth - 1;
        }
    } else if (bracket == '{' || (bracket == '(' && !is_in_remark(line))) {
        open_bracket(line, found);
    } else if (bracket == '}' || !is_in_remark(line)) {
        close_bracket(line, found, bracket == '}' ? '{' : '(');
    }
}

/* The bracket of "2)" closes a variation, unless that is how this game writes its numbers. */
static void take_number_bracket(main_line *line, token *number)
{
    const bool in_a_sentence = line->previous == TOKEN_PROSE || line->previous == TOKEN_LETTERS;
    const bool is_first = line->moves == 0 && strcmp(number->word.text, "1") == 0;
    if (is_inside(line, '(') && line->previous == TOKEN_BRACKET &&
        line->depth <= line->wrapped + 1 && (is_first || line->numbers_are_in_brackets)) {
        close_bracket(line, number, '(');
        take(&line->reader);
        number->mark = MARK_DOT;
        line->numbers_are_in_brackets = true;
    } else if (!is_inside(line, '(') || (line->numbers_end_in_brackets && !in_a_sentence)) {
        take(&line->reader);
        number->mark = MARK_DOT;
        line->numbers_end_in_brackets |= !is_hidden(line) && !in_a_sentence;
    }
}

static bool is_like_a_move(const token *found)
{
    return found->kind >= TOKEN_MOVE && found->kind <= TOKEN_NUMBER && found->kind != TOKEN_RESULT;
}

static void note_hidden(main_line *line, const token *found)
{
    const char outermost = line->open[line->wrapped];
    if (found->kind == TOKEN_MOVE) {
        line->hidden_moves++;
        ++*(outermost == '{' ? &line->moves_in_remarks : &line->moves_in_variations);
        line->likely_wrapper = line->moves_in_remarks > line->moves_in_variations ? '{' : '(';
    } else if (line->likely_wrapper == '\0' &&
               (is_like_a_move(found) || found->kind == TOKEN_POSITION)) {
        line->likely_wrapper = outermost;
    }
    const bool is_prose = is_word(found) && !is_linking_word(&found->word);
    line->hides_a_remark |= outermost == '{' ? is_prose : found->mark == MARK_DOT;
}

static void note_shown(main_line *line, const token *found)
{
    line->line_has_move &= found->kind != TOKEN_LINE_BREAK;
    if (is_inside(line, '{') && !line->is_json) {
        line->wrapper_has_prose |=
            found->kind == TOKEN_PROSE && found->after != ':' && !is_linking_word(&found->word);
        line->wrapper_has_move |= is_like_a_move(found);
        line->wrapped_a_remark |= line->wrapper_has_prose && line->wrapper_has_move;
    }
    if (found->kind != TOKEN_MOVE) {
        return;
    }
    /* Square brackets may hold the whole list, but books put variations in them too. */
    if (line->moves == 0) {
        line->first_square_depth = line->square_depth;
    } else if (line->square_depth != line->first_square_depth) {
        line->error = error_at(NF_TEXT_STRAY_MOVE, line->moves + 1, found->word.text);
    }
    line->moves++;
    line->line_has_move = true;
}

token nf_transcript_next(main_line *line)
{
    bool passed_over = false;
    while (line->error.status == NF_OK) {
        token found = nf_transcript_scan(&line->reader, is_in_remark(line));
        if (found.kind == TOKEN_END && is_hidden(line) && line->hidden_moves > 0) {
            line->error = quoted_error(line, NF_TEXT_BAD_BRACKET, line->hidden_from);
        }
        if (found.kind == TOKEN_END) {
            break;
        }
        if (found.kind == TOKEN_NUMBER && found.after == ')') {
            take_number_bracket(line, &found);
        }
        line->previous = found.kind;
        if (found.kind == TOKEN_BRACKET) {
            take_bracket(line, &found);
        } else if (is_hidden(line)) {
            note_hidden(line, &found);
        } else {
            note_shown(line, &found);
            found.before = passed_over ? ')' : found.before;
            return found;
        }
        passed_over = true;
    }
    return (token){.kind = TOKEN_END};
}

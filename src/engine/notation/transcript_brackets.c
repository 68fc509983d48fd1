#include "engine/notation/transcript_reader.h"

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
        refuse(line->text, NF_TEXT_TOO_DEEP, line->moves + 1, found->word.text);
        return;
    }
    if (!is_hidden(line) && line->wrappers[line->depth] == bracket) {
        line->wrapped++;
    } else if (!is_hidden(line)) {
        line->hidden = (aside){found->word, .is_numbered = line->previous == TOKEN_NUMBER};
    }
    line->open[line->depth++] = bracket;
}

static void close_bracket(main_line *line, const token *found, char opener)
{
    aside *asides = line->text->asides;
    if (is_inside(line, opener)) {
        const aside *hidden = &line->hidden;
        if (line->depth == line->wrapped + 1 && line->moves <= NF_MAX_MOVES && !hidden->is_remark &&
            (hidden->is_announced ? hidden->moves > 0
                                  : !hidden->has_words && asides[line->moves].moves == 0)) {
            asides[line->moves] = *hidden;
        }
        line->wrapped -= !is_hidden(line);
        line->depth--;
    } else if (line->numbers_are_in_brackets && line->numbers_end_in_brackets) {
        return; /* "(1) e5 d4 2) b2)" began with a list's bracket, after all */
    } else if (!is_hidden(line) && line->line_has_move && !is_one_of(found->before, ":;-=")) {
        /* It is no smile, so the moves before it may be a remark that has lost its start. */
        refuse(line->text, NF_TEXT_BAD_BRACKET, line->moves, found->word.text);
    }
}

static void take_bracket(main_line *line, const token *found)
{
    const char bracket = found->word.text[0];
    if (bracket == '[') {
        line->square_depth += !is_hidden(line);
    } else if (bracket == ']') {
        line->square_depth -= !is_hidden(line) && line->square_depth > 0;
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
    const bool is_first = line->moves == 0 && number->number == 1;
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

/* A variation has the number of the move that it replaces, and talk has words that show it. */
static bool shows_a_remark(const main_line *line, const token *found)
{
    if (found->mark != MARK_NONE && line->hidden.moves == 0) {
        const size_t replaced = line->number > 0 ? line->number : (line->moves + 1) / 2;
        return found->number == replaced && (found->mark == MARK_DOT || line->moves % 2 == 0);
    }
    return word_is(&found->word,
                   "not or if better best threatens almost can could should would might must") ||
           (line->previous == TOKEN_MOVE && talks_of_a_move(&found->word));
}

static void note_hidden(main_line *line, const token *found)
{
    aside *hidden = &line->hidden;
    hidden->is_json |= found->before == '"' && !hidden->has_prose && !hidden->has_odd_word;
    /* Braces are meant for remarks, so any word will do there, but for a name: "{Bo a1}". */
    const bool is_prose = line->open[line->wrapped] == '{' && is_word(found) &&
                          !is_linking_word(&found->word) && found->after != ':' && !hidden->is_json;
    const bool is_name = line->previous == TOKEN_BRACKET && (uint8_t)found->word.text[0] < 'a';
    hidden->has_words |= is_prose && !is_name;
    if (hidden->moves == 0 && is_word(found)) {
        hidden->is_announced =
            word_is(&found->word, "play plays played reply replied answered went took move juego "
                                  "juega jug\u00f3 jugada") ||
            (hidden->is_announced && word_is(&found->word, "is with at in es en"));
    }
    /* No later word takes back a move that was announced. */
    hidden->is_remark |=
        !(hidden->is_announced && hidden->moves > 0) && shows_a_remark(line, found);
    hidden->has_prose |= is_prose && line->depth == line->wrapped + 1;
    hidden->has_odd_word |=
        found->kind >= TOKEN_POSITION && found->kind <= TOKEN_NUMBER && found->kind != TOKEN_RESULT;
    if (found->kind == TOKEN_MOVE && hidden->moves++ == 0) {
        hidden->first_move = found->word;
    }
    if (hidden->moves > line->most_hidden ||
        (line->likely_wrapper == '\0' && hidden->has_odd_word)) {
        line->most_hidden = hidden->moves;
        line->likely_wrapper = line->open[line->wrapped];
    }
    line->hides_a_sentence |= hidden->has_prose && hidden->has_odd_word;
}

static void note_shown(main_line *line, const token *found)
{
    line->line_has_move &= found->kind != TOKEN_LINE_BREAK;
    line->number = found->mark != MARK_NONE ? found->number : line->number;
    /* Square brackets may hold the whole list, but books put variations in them too. */
    line->first_square_depth = line->moves == 0 ? line->square_depth : line->first_square_depth;
    if (found->kind == TOKEN_MOVE && line->square_depth != line->first_square_depth) {
        refuse(line->text, NF_TEXT_STRAY_MOVE, line->moves + 1, found->word.text);
    }
    line->moves += found->kind == TOKEN_MOVE;
    line->line_has_move |= found->kind == TOKEN_MOVE;
}

token nf_transcript_next(main_line *line)
{
    comment_mark comment = NO_COMMENT_MARK;
    for (bool passed_over = false; line->text->error.status == NF_OK; passed_over = true) {
        token found = nf_transcript_scan(&line->reader, is_in_remark(line));
        if (found.kind == TOKEN_END && is_hidden(line) && line->hidden.moves > 0) {
            refuse(line->text, NF_TEXT_BAD_BRACKET, line->moves + 1, line->hidden.quote.text);
        }
        /* A comment goes on past brackets, unless its mark is the eye of a wink. */
        if (found.comment != NO_COMMENT_MARK && !is_hidden(line) && found.word.text[0] != ')') {
            const bool begins_line = line->previous <= TOKEN_LINE_BREAK && found.before != '"';
            comment = begins_line ? COMMENT_MARK_APART : found.comment;
        }
        if (found.after == ')' && line->line_has_move && line->depth == 0 &&
            !line->numbers_end_in_brackets && word_is(&found.word, "8 b")) {
            take(&line->reader);
            continue; /* a smile in sunglasses */
        }
        if (found.kind == TOKEN_NUMBER && found.after == ')') {
            take_number_bracket(line, &found);
        }
        if (found.kind == TOKEN_BRACKET) {
            take_bracket(line, &found);
        } else if (is_hidden(line) && found.kind != TOKEN_END) {
            note_hidden(line, &found);
        } else {
            note_shown(line, &found);
            found.before = passed_over ? ')' : found.before;
            found.comment = comment;
            line->previous = found.kind;
            return found;
        }
        line->previous = found.kind;
    }
    return (token){.kind = TOKEN_END};
}

/* Sorts the tokens of the main line into moves, their numbers and prose. Whether a word is a
 * mistyped move or part of a sentence is told by the words beside it, and by its line. */
#include "engine/notation/transcript_draft.h"

#include "base/common.h"

#include <ninefold/notation.h>

#include <stdlib.h>

enum { LONGEST_FOREIGN_FIGURE = 4 }; /* 5.5 or 1102 may be a move, but 10:30 is a time */

/* Words with nothing but spaces between them. */
typedef struct phrase {
    size_t count;
    bool has_prose;
    token_text first;
} phrase;

typedef struct line_summary {
    size_t first_word;
    doubt doubt_above; /* to go back to if this line is prose */
    size_t doubtful_places_above;
    size_t tokens; /* but for a result */
    size_t moves;
    size_t moves_after_words;
    bool has_number;
    bool has_numbered_word; /* a near move straight after a move number */
    bool has_prose;
    bool has_long_word;
    bool has_position;
    token_text first_odd_word;
} line_summary;

typedef struct gatherer {
    draft *text;
    line_summary line;
    phrase phrase;
    token previous;
    bool follows_number; /* `previous` is a move number */
    move_number number;  /* the last one, which is given until a move takes it */
    doubt before_number;
} gatherer;

static bool is_word(const token *found)
{
    return found->kind == TOKEN_PROSE || found->kind == TOKEN_LETTERS;
}

static bool is_short(const token_text *word)
{
    unicode_reader reader = {(const uint8_t *)word->text,
                             (const uint8_t *)word->text + word->length, UTF_8};
    return peek(reader, 2) == UNICODE_END;
}

/* Moves */

static void add_word(gatherer *self, token_kind kind, const token_text *word)
{
    draft *text = self->text;
    if (text->word_count == COUNT_OF(text->words) && kind == TOKEN_MOVE) {
        text->word_count--; /* so that a full list ends with a move, and is refused */
    }
    if (text->word_count < COUNT_OF(text->words)) {
        move_word *added = &text->words[text->word_count++];
        *added = (move_word){kind, "", self->number, self->before_number, false};
        text_copy(added->text, sizeof added->text, word->text);
    }
    self->number.is_given = false;
    self->before_number = (doubt){0};
}

static void take_move(gatherer *self, const token *move)
{
    draft *text = self->text;
    const bool follows_prose = self->previous.kind == TOKEN_PROSE;
    if (follows_prose && WORD_IS(&self->previous.word, "hint", "pista")) { /* from --announce */
        text->in_sentence = error_at(NF_TEXT_STRAY_MOVE, text->word_count + 1, move->word.text);
        text->has_hint = true;
    }
    if (!text->has_move) {
        text->first_pair = move->value;
    }
    text->has_move = text->last_doubt.is_among_moves = true;
    self->line.moves++;
    self->line.moves_after_words += is_word(&self->previous) && move->before == ' ';
    add_word(self, TOKEN_MOVE, &move->word);
    text->words[text->word_count - 1].follows_prose =
        follows_prose && move->before == ' ' && !is_linking_word(&self->previous.word);
}

static void add_doubt(gatherer *self, const token_text *word, bool is_number)
{
    draft *text = self->text;
    doubt *last = &text->last_doubt;
    text->doubtful_places += last->word[0] == '\0' || last->place != text->word_count;
    *last = (doubt){"", text->word_count, is_number, self->line.moves > 0 || self->line.has_number};
    text_copy(last->word, sizeof last->word, word->text);
}

/* Prose */

static void end_phrase(gatherer *self, const token *next)
{
    const phrase ended = self->phrase;
    self->phrase.count = 0;
    if (!ended.has_prose) {
        add_word(self, TOKEN_NEAR_MOVE, &ended.first);
        return;
    }
    const bool stands_for_a_move = is_short(&ended.first)
                                       ? next->before != ':'
                                       : next->kind == TOKEN_MOVE && next->before == ' ';
    if (ended.count == 1 && stands_for_a_move && !is_linking_word(&ended.first) &&
        (self->line.moves > 0 || self->line.has_number ||
         is_one_of((uint8_t)ended.first.text[0], "abcdefghi"))) {
        add_doubt(self, &ended.first, false);
    }
}

static void take_word(gatherer *self, const token *word)
{
    if (self->phrase.count == 0) {
        self->phrase = (phrase){.first = word->word};
    }
    self->phrase.count++;
    self->phrase.has_prose |= word->kind == TOKEN_PROSE;
    self->line.has_prose |= word->kind == TOKEN_PROSE;
}

/* If the text turns out to hold no move of ours, this tells another program's from a title. */
static void note_foreign(gatherer *self, const token *found)
{
    const token_text *word = &found->word;
    const bool is_long = found->kind == TOKEN_PROSE
                             ? !is_short(word) && strpbrk(word->text, "/0123456789") == NULL
                             : word->length > LONGEST_FOREIGN_FIGURE;
    self->line.has_long_word |= is_long;
    if (!is_long && self->line.first_odd_word.length == 0) {
        self->line.first_odd_word = *word;
    }
    const bool follows_odd_number =
        self->previous.kind == TOKEN_NUMBER && self->previous.mark == MARK_NONE;
    if (self->text->foreign.length > 0) {
        return;
    }
    if (follows_odd_number && found->kind == TOKEN_NUMBER) {
        self->text->foreign = self->previous.word;
    } else if (self->follows_number && !follows_odd_number) {
        self->text->foreign = *word;
    }
}

/* Numbers */

static bool is_move_number(const gatherer *self, const token *found, uint32_t value)
{
    const draft *text = self->text;
    const token *previous = &self->previous;
    const bool is_named =
        is_word(previous) && WORD_IS(&previous->word, "move", "turn", "jugada", "turno");
    if (found->mark != MARK_NONE) {
        return !is_word(previous) || is_named || text->is_numbered ||
               value <= 1; /* not "Game 3." */
    }
    /* A number with no mark counts in a list that begins so: "1,e5,d4" or "Move 1: e5". */
    const bool leads = previous->kind == TOKEN_LINE_BREAK || is_named;
    if (!text->has_move) {
        return value <= 1 && !self->follows_number &&
               (leads || found->before != ' ' || previous->kind == TOKEN_TAG);
    }
    const bool is_next = value >= self->number.value && value <= self->number.value + 2;
    return text->is_numbered && self->number.mark == MARK_NONE &&
           (leads || (previous->kind == TOKEN_MOVE && is_next));
}

static bool take_number(gatherer *self, const token *found)
{
    draft *text = self->text;
    const uint32_t value = (uint32_t)strtoul(found->word.text, NULL, 10);
    if (!is_move_number(self, found, value)) {
        if (!is_word(&self->previous) && self->previous.kind != TOKEN_FIGURE) {
            add_doubt(self, &found->word, true);
        }
        return false;
    }
    if (!text->has_move && !text->is_numbered && found->mark != MARK_NONE) { /* below a title */
        text->word_count = self->line.first_word = text->doubtful_places = 0;
        text->last_doubt = (doubt){0};
    }
    self->number = (move_number){true, found->mark, value};
    self->before_number = text->last_doubt;
    self->line.has_number = text->is_numbered = true;
    text->last_doubt = (doubt){0};
    text->last_number_at = text->word_count;
    return true;
}

/* After move 3, "4.2" is more likely move 4 without its letter than a fraction. */
static void take_figure(gatherer *self, const token *found)
{
    char *rest;
    const unsigned long whole = strtoul(found->word.text, &rest, 10);
    if (whole == self->number.value + 1 && rest[0] == '.' && strlen(rest) <= strlen(".55") &&
        !is_word(&self->previous)) {
        add_doubt(self, &found->word, true);
        self->text->last_doubt.is_among_moves = true;
        self->text->last_number_at = self->text->word_count;
    }
}

/* Lines */

static void take_position(gatherer *self, const token *found)
{
    draft *text = self->text;
    nf_position position;
    const nf_status status = nf_position_read(found->word.text, &position);
    const bool had_one = text->has_position && text->position_error.status == NF_OK;
    if (had_one && status != NF_OK) {
        return;
    }
    const bool differs = had_one && !nf_position_equal(&position, &text->position);
    if (text->position_error.status != NF_TEXT_STARTS_AGAIN) {
        text->position_error =
            error_at(differs ? NF_TEXT_STARTS_AGAIN : status, 0, found->word.text);
    }
    text->position = status == NF_OK ? position : (nf_position){{0}};
    text->position_text = status == NF_OK ? found->word : (token_text){0};
    text->has_position = true;
    self->line.has_position = status == NF_OK;
}

static void end_line(gatherer *self)
{
    draft *text = self->text;
    const line_summary *line = &self->line;
    if (line->has_prose && line->moves == 0 && !line->has_numbered_word) {
        text->word_count = line->first_word; /* what only resembled a move was prose too */
    }
    if (line->moves == 0 && line->has_number && (line->has_prose || line->tokens > 2)) {
        self->number.is_given = false; /* it numbered a heading */
        text->is_numbered &= text->word_count > 0;
    }
    if (line->moves == 0 && (!line->has_number || self->number.mark == MARK_NONE) &&
        line->tokens > 1) { /* "12 moves" is no typo */
        text->last_doubt = line->doubt_above;
        text->doubtful_places = line->doubtful_places_above;
    }
    text->listed_moves += line->has_prose ? 0 : line->moves;
    if (line->moves > 0 && line->moves == line->moves_after_words && !line->has_number &&
        text->in_sentence.status == NF_OK && line->first_word < text->word_count) {
        text->in_sentence =
            error_at(NF_TEXT_STRAY_MOVE, line->first_word + 1, text->words[line->first_word].text);
    }
    if (!line->has_long_word && text->foreign.length == 0) {
        text->foreign = line->first_odd_word;
    }
    self->line = (line_summary){.first_word = text->word_count,
                                .doubt_above = text->last_doubt,
                                .doubtful_places_above = text->doubtful_places};
}

static nf_error take_token(gatherer *self, const token *found)
{
    draft *text = self->text;
    bool is_number = false;
    switch (found->kind) {
    case TOKEN_TAG:
    case TOKEN_BROKEN_TAG:
        text->foreign = self->line.first_odd_word = (token_text){0};
        self->follows_number = false;
        return nf_transcript_take_tag(&text->tags, found, text->has_move);
    case TOKEN_POSITION:
        take_position(self, found);
        break;
    case TOKEN_MOVE:
        take_move(self, found);
        break;
    case TOKEN_NEAR_MOVE:
    case TOKEN_RESULT:
        add_word(self, found->kind, &found->word);
        break;
    case TOKEN_LETTERS:
    case TOKEN_PROSE:
        take_word(self, found);
        note_foreign(self, found);
        break;
    case TOKEN_NUMBER:
        is_number = take_number(self, found);
        if (found->mark == MARK_NONE) {
            note_foreign(self, found);
        }
        break;
    case TOKEN_FIGURE:
        take_figure(self, found);
        note_foreign(self, found);
        break;
    case TOKEN_LINE_BREAK:
    case TOKEN_END:
        end_line(self);
        break;
    case TOKEN_BRACKET:
        break;
    }
    self->line.has_numbered_word |=
        self->follows_number && self->previous.mark != MARK_NONE &&
        (found->kind == TOKEN_NEAR_MOVE || found->kind == TOKEN_LETTERS);
    self->line.tokens += found->kind != TOKEN_LINE_BREAK && found->kind != TOKEN_RESULT;
    self->follows_number = is_number;
    return NO_ERROR_FOUND;
}

nf_error nf_transcript_gather(main_line *source, draft *text)
{
    gatherer self = {.text = text, .previous = {.kind = TOKEN_LINE_BREAK}};
    nf_error error = NO_ERROR_FOUND;
    while (self.previous.kind != TOKEN_END && error.status == NF_OK) {
        const token found = nf_transcript_next(source);
        if (self.phrase.count > 0 && (!is_word(&found) || found.before != ' ')) {
            end_phrase(&self, &found);
        }
        /* Other programs add fields to a position, and may mean ours differently. */
        if (self.line.has_position && found.kind != TOKEN_LINE_BREAK && found.kind != TOKEN_END) {
            text->position_error = error_at(NF_POSITION_EXTRA_TEXT, 0, found.word.text);
        }
        error = take_token(&self, &found);
        self.previous = found;
    }
    /* 1-0 is the result only at the end. */
    while (text->word_count > 0 && text->words[text->word_count - 1].kind == TOKEN_RESULT) {
        text->word_count--;
    }
    return error.status != NF_OK ? error : source->error;
}

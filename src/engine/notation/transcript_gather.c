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
    bool is_remark; /* it does more than announce a move */
    token_text first;
} phrase;

typedef struct line_summary {
    size_t first_word;
    doubt doubt_above; /* to go back to if this line is prose */
    size_t doubtful_places_above;
    size_t tokens; /* but for a result */
    size_t moves;
    size_t semicolons;
    size_t after_semicolon; /* how many words come before the last one */
    bool is_comment;        /* from there on */
    bool has_time;
    bool has_sender;
    bool has_slip; /* a near move that is too short for a name */
    bool has_number;
    bool has_numbered_word; /* a near move straight after a move number */
    bool has_prose;
    bool has_long_word;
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

/* Moves */

static void add_word(gatherer *self, token_kind kind, const token_text *word)
{
    draft *text = self->text;
    if (text->word_count == COUNT_OF(text->words) && kind == TOKEN_MOVE) {
        text->word_count--; /* so that a full list ends with a move, and is refused */
    }
    if (text->word_count < COUNT_OF(text->words)) {
        move_word *added = &text->words[text->word_count++];
        *added = (move_word){kind, .number = self->number, .before_number = self->before_number};
        text_copy(added->text, sizeof added->text, word->text);
    }
    self->number.is_given = false;
    self->before_number = (doubt){0};
}

static void mark_as_prose(draft *text, size_t first)
{
    for (size_t index = first; index < text->word_count; index++) {
        text->words[index].is_in_prose = true;
    }
}

static void take_move(gatherer *self, const token *move)
{
    draft *text = self->text;
    const bool follows_word = is_word(&self->previous) && move->before == ' ';
    const bool is_hint = WORD_IS(&self->previous.word, "hint", "pista"); /* from --announce */
    if (!text->has_move) {
        text->begins_joined = is_one_of(move->after, "abcABC-/:.");
    } else if (text->word_count == 1 && self->previous.kind == TOKEN_MOVE && move->before != ':') {
        text->words[0].is_in_prose = false; /* the words before a list are its title */
    }
    text->has_move = text->last_doubt.is_among_moves = true;
    text->bare_moves += !follows_word;
    self->line.moves++;
    add_word(self, TOKEN_MOVE, &move->word);
    move_word *added = &text->words[text->word_count - 1];
    added->is_in_prose = is_hint || (follows_word && self->phrase.is_remark);
    added->may_be_comment = move->semicolon != NO_SEMICOLON || is_one_of(move->before, "#/");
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
    const bool stands_for_a_move = ended.first.length <= 2
                                       ? next->before != ':'
                                       : next->kind == TOKEN_MOVE && next->before == ' ';
    if (ended.count == 1 && stands_for_a_move && !is_linking_word(&ended.first) &&
        (self->line.moves > 0 || self->line.has_number ||
         is_one_of((uint8_t)ended.first.text[0], "abcdefghi"))) {
        add_doubt(self, &ended.first, false);
    }
}

/* "I play f4" makes a move, but a word from outside this list may turn it into "why not f4". */
static bool announces_a_move(const token_text *word)
{
    return is_linking_word(word) ||
           WORD_IS(word, "i", "i\"ll", "i\"m", "will", "let\"s", "play", "played", "playing", "go",
                   "going", "take", "start", "reply", "choose", "answer", "my", "is", "to", "at",
                   "in", "on", "with", "ok", "okay", "so", "now", "well", "hmm", "lol", "haha",
                   "try", "think", "how", "about", "am", "pm", "yo", "juego", "voy", "mi", "es",
                   "en", "a", "con", "vale");
}

static void take_word(gatherer *self, const token *word)
{
    if (self->phrase.count == 0) {
        self->phrase = (phrase){.first = word->word};
    }
    const bool follows_a_name = ++self->phrase.count == 2 && WORD_IS(&word->word, "plays", "juega");
    self->phrase.is_remark =
        !follows_a_name && (self->phrase.is_remark || !announces_a_move(&word->word));
    if (self->previous.kind == TOKEN_MOVE && word->after == ' ' &&
        WORD_IS(&word->word, "was", "would", "or", "era")) {
        mark_as_prose(self->text, self->text->word_count - 1);
    } else if (self->line.semicolons > 0 && word->after != ';') {
        mark_as_prose(self->text, self->line.after_semicolon);
    }
    self->phrase.has_prose |= word->kind == TOKEN_PROSE;
    self->line.has_prose |= word->kind == TOKEN_PROSE;
}

/* If the text turns out to hold no move of ours, this tells another program's from a title. */
static void note_foreign(gatherer *self, const token *found)
{
    const token_text *word = &found->word;
    const bool is_long = found->kind == TOKEN_PROSE
                             ? word->length > 2 && strpbrk(word->text, "/0123456789") == NULL
                             : word->length > LONGEST_FOREIGN_FIGURE;
    self->line.has_long_word |= is_long;
    if (!is_long && self->line.first_odd_word.length == 0) {
        self->line.first_odd_word = *word;
    }
    const bool is_listed = self->previous.mark == MARK_NONE
                               ? self->previous.kind == TOKEN_NUMBER && found->kind == TOKEN_NUMBER
                               : self->follows_number;
    if (is_listed && self->text->foreign.length == 0) {
        self->text->foreign = self->previous.mark == MARK_NONE ? self->previous.word : *word;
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
        return !is_word(previous) || found->before == ':' || is_named || text->is_numbered ||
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
}

static void end_line(gatherer *self)
{
    draft *text = self->text;
    const line_summary *line = &self->line;
    const bool is_prose = line->has_prose || (line->has_time && !line->has_slip);
    if (is_prose && line->moves == 0 && !line->has_numbered_word) {
        text->word_count = line->first_word; /* what only resembled a move was prose too */
    }
    const bool is_heading = line->has_number ? line->has_prose || line->tokens > 2
                                             : is_prose && self->number.mark == MARK_NONE;
    if (line->moves == 0 && is_heading) {
        self->number.is_given = false; /* it numbered a heading, or counted a chat's reactions */
        text->is_numbered &= text->word_count > 0;
    }
    if (line->moves == 0 && (!line->has_number || self->number.mark == MARK_NONE) &&
        line->tokens > 1) { /* "12 moves" is no typo */
        text->last_doubt = line->doubt_above;
        text->doubtful_places = line->doubtful_places_above;
    }
    if (line->is_comment) {
        mark_as_prose(text, line->after_semicolon);
    }
    if (!line->has_long_word && text->foreign.length == 0) {
        text->foreign = line->first_odd_word;
    }
    self->line = (line_summary){.first_word = text->word_count,
                                .doubt_above = text->last_doubt,
                                .doubtful_places_above = text->doubtful_places};
}

/* A chat's "[10:01 AM] Ann:" or "<ann>" is a line of prose by itself, whatever the name is like. */
static void end_sender(gatherer *self)
{
    const line_summary header = self->line;
    if (header.moves == 0 && !(header.has_number && self->number.is_given)) {
        self->line.has_prose = true;
        end_line(self);
        self->line.has_time = header.has_time;
        self->line.has_prose = !header.has_time;
    } else if (header.has_time && !header.has_sender) {
        mark_as_prose(self->text, header.first_word);
    }
    self->line.has_sender = self->line.has_long_word = true;
}

static nf_error take_token(gatherer *self, const token *found)
{
    draft *text = self->text;
    bool is_number = false;
    switch (found->kind) {
    case TOKEN_TAG:
    case TOKEN_BROKEN_TAG:
        text->foreign = self->line.first_odd_word = (token_text){0};
        return nf_transcript_take_tag(text, found);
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
        break;
    case TOKEN_NUMBER:
        is_number = take_number(self, found);
        break;
    case TOKEN_FIGURE:
        take_figure(self, found);
        break;
    default: /* brackets never reach the main line, so this ends a line or the text */
        end_line(self);
    }
    if (found->mark == MARK_NONE && found->kind >= TOKEN_LETTERS) {
        note_foreign(self, found);
    }
    self->line.has_numbered_word |=
        self->follows_number && self->previous.mark != MARK_NONE &&
        (found->kind == TOKEN_NEAR_MOVE || found->kind == TOKEN_LETTERS);
    self->line.has_slip |=
        found->kind == TOKEN_NEAR_MOVE
            ? found->word.length == 2 || found->word.length == 3
            : found->kind == TOKEN_LETTERS && found->word.text[0] >= 'a' && !self->line.has_sender;
    self->line.has_time |= strchr(found->word.text, ':') != NULL;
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
        if (found.before == ':' ||
            (found.before == '>' && (self.previous.after == '>' || self.line.has_time))) {
            end_sender(&self);
        }
        if (found.semicolon != NO_SEMICOLON) { /* a list has several, or no space before them */
            const bool is_apart = found.semicolon == SEMICOLON_AFTER_SPACE ||
                                  (self.line.tokens == 0 && found.before == ';');
            self.line.is_comment = self.line.semicolons++ == 0 && is_apart;
            self.line.after_semicolon = text->word_count;
        }
        /* Other programs add fields to a position, and may mean ours differently. */
        if (self.previous.kind == TOKEN_POSITION && found.kind > TOKEN_LINE_BREAK &&
            strcmp(self.previous.word.text, text->position_text.text) == 0) {
            text->position_error = error_at(NF_POSITION_EXTRA_TEXT, 0, found.word.text);
        }
        error = take_token(&self, &found);
        self.previous = found;
    }
    /* 1-0 is the result only at the end. */
    while (text->word_count > 0 && text->words[text->word_count - 1].kind == TOKEN_RESULT) {
        text->word_count--;
    }
    /* In "b2 (a1) c3 (a3)" the brackets may hold replies, unless the numbers count in pairs. */
    const move_number *second = &text->words[1].number;
    const bool counts_pairs =
        text->is_numbered && (!second->is_given || second->mark == MARK_ELLIPSIS) &&
        text->word_count > 1 && (text->last_number_at > 0 || source->replies < 2);
    if (source->error.status == NF_OK && !counts_pairs &&
        (source->replies > 1 || source->moves <= 2)) {
        source->error = source->first_reply;
    }
    return error.status != NF_OK ? error : source->error;
}

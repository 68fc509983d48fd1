/* Sorts the tokens of the main line into tags, moves, their numbers and prose. Whether a word is a
 * mistyped move or part of a sentence is told by the words beside it, and by its line. */
#include "engine/notation/transcript_reader.h"

#include <ninefold/notation.h>

#include <stdio.h>

/* Words with nothing but spaces between them. */
typedef struct phrase {
    size_t count;
    bool has_prose;
    bool is_remark; /* it does more than announce a move */
    token_text first;
} phrase;

/* The players that a line names, as the heading of a table does. */
typedef struct columns {
    size_t count;
    label labels[2];
    size_t cells[2];  /* how many separators stand before each */
    bool is_sentence; /* or a title: "White beat Red", "White - Red" */
} columns;

typedef struct line_summary {
    size_t first_word;
    doubt doubt_above; /* to go back to if this line is prose */
    size_t tokens;     /* but for a result */
    size_t separators;
    size_t moves;
    columns named;
    size_t comment_marks;
    size_t comment_at; /* how many words come before the last one */
    bool is_comment;   /* from there on */
    bool has_time;
    bool has_sender;
    bool has_slip; /* a near move that is too short for a name */
    bool has_number;
    bool has_numbered_word; /* a near move straight after a move number */
    bool has_prose;
    bool has_long_word;
} line_summary;

typedef struct gatherer {
    draft *text;
    line_summary line;
    phrase phrase;
    token previous;
    bool follows_number; /* `previous` is a move number */
    move_number number;  /* the last one, which is given until a move takes it */
    token_text sender;   /* of the last move, if it stood straight before it */
    bool senders_differ;
    columns heading;
    size_t row_width; /* the separators in the last line with a move */
    label label;      /* of the next move */
    bool label_leads; /* it began its line, and so is of every move that follows it */
} gatherer;

/* Moves */

static void add_word(gatherer *self, token_kind kind, const token_text *word)
{
    draft *text = self->text;
    /* A full list still takes a move, in its last place, so that it is refused. */
    text->word_count -= text->word_count > NF_MAX_MOVES && kind == TOKEN_MOVE;
    if (text->word_count <= NF_MAX_MOVES) {
        text->words[text->word_count++] =
            (move_word){kind, *word, self->number, self->label, .cell = self->line.separators};
    }
    self->number.is_given = false;
}

static void mark_as_prose(draft *text, size_t first)
{
    for (size_t index = first; index < text->word_count; index++) {
        text->words[index].is_in_prose = true;
    }
}

/* A row's moves belong to the heading's players in turn, unless its first cell is empty. The
 * heading may have no cell above the numbers. */
static void place_move(gatherer *self, const token *move, move_word *added)
{
    draft *text = self->text;
    const columns *table = &self->heading;
    const size_t right = table->cells[1] + (self->line.has_number && table->cells[1] == 1);
    const bool is_right = table->cells[0] < table->cells[1] && added->cell == right;
    text->has_full_row |= self->line.moves > 0 && move->separators > 0 && !added->number.is_given;
    if (self->line.moves++ < 2 && added->label == NO_LABEL &&
        (is_right || !is_word(&self->previous))) {
        added->label = table->labels[is_right || self->line.moves > 1];
        text->begins_in_table |=
            text->word_count == 2 && self->line.moves == 2 && table->count == 2;
        if (added == text->words && is_right && !text->has_first_tag) {
            refuse(text, NF_TEXT_MOVE_MISSING, 1, added->name.text);
        }
    }
}

static void take_move(gatherer *self, const token *move)
{
    draft *text = self->text;
    const bool follows_word = is_word(&self->previous) && move->before == ' ';
    const bool is_hint_or_correction =
        move->after == '~' ||
        word_is(&self->previous.word, "hint pista best better sorry oops wait no mean meant");
    if (!text->has_move) {
        text->begins_joined = is_one_of(move->after, "abcABC-/:.");
    } else if (text->word_count == 1 && self->previous.kind == TOKEN_MOVE && move->before != ':') {
        text->words[0].is_in_prose = false; /* the words before a list are its title */
    }
    text->has_move = text->last_doubt.is_among_moves = true;
    text->bare_moves += !follows_word || is_hint_or_correction || self->line.is_comment;
    add_word(self, TOKEN_MOVE, &move->word);
    move_word *added = &text->words[text->word_count - 1];
    added->is_in_prose = is_hint_or_correction || (follows_word && self->phrase.is_remark);
    /* When two take turns, a second move from one of them may be a correction: "Ann: *c1". */
    const bool has_sender = is_word(&self->previous) && self->previous.after == ':';
    const bool is_same = has_sender && strcmp(self->previous.word.text, self->sender.text) == 0;
    added->is_in_prose |= is_same && self->senders_differ;
    self->senders_differ |= has_sender && !is_same && self->sender.length > 0;
    self->sender = has_sender ? self->previous.word : (token_text){0};
    text->prose_moves += added->is_in_prose;
    added->gap = self->previous.kind == TOKEN_MOVE ? move->separators : 0;
    added->may_be_comment = move->comment != NO_COMMENT_MARK || is_one_of(move->before, "#/");
    place_move(self, move, added);
}

static void add_doubt(gatherer *self, const token_text *word, bool is_number)
{
    doubt *last = &self->text->last_doubt;
    const size_t place = self->text->word_count;
    const size_t places = last->places + (last->word.length == 0 || last->place != place);
    *last = (doubt){*word, place, is_number, self->line.moves > 0 || self->line.has_number, places};
}

/* Prose */

static void end_phrase(gatherer *self, const token *next)
{
    const phrase ended = self->phrase;
    self->phrase.count = 0;
    const bool stands_for_a_move = ended.first.length <= 2
                                       ? next->before != ':'
                                       : next->kind == TOKEN_MOVE && next->before == ' ';
    if (!ended.has_prose) {
        add_word(self, TOKEN_NEAR_MOVE, &ended.first);
    } else if (ended.count == 1 && stands_for_a_move && !is_linking_word(&ended.first) &&
               (self->line.moves > 0 || self->line.has_number ||
                is_one_of((uint8_t)ended.first.text[0], "abcdefghi"))) {
        add_doubt(self, &ended.first, false);
    }
}

/* "I play f4" makes a move, but a word from outside this list may turn it into "why not f4". */
static bool announces_a_move(const token_text *word)
{
    return is_linking_word(word) ||
           word_is(word, "i i\"ll i\"m will let\"s play played playing go going take start reply "
                         "choose answer my is to at in on with ok okay so now well hmm lol haha "
                         "try think how about am pm yo juego voy mi es en a con vale");
}

static void take_word(gatherer *self, const token *word)
{
    if (self->phrase.count == 0) {
        self->phrase = (phrase){.first = word->word};
    }
    const bool follows_a_name = ++self->phrase.count == 2 && word_is(&word->word, "plays juega");
    self->phrase.is_remark =
        !follows_a_name && (self->phrase.is_remark || !announces_a_move(&word->word));
    if (self->previous.kind == TOKEN_MOVE && word->before == ' ' && word->after != '/' &&
        talks_of_a_move(&word->word)) {
        mark_as_prose(self->text, self->text->word_count - 1);
    } else if (self->line.comment_marks > 0 && word->after != ';') {
        mark_as_prose(self->text, self->line.comment_at);
    }
    self->phrase.has_prose |= word->kind == TOKEN_PROSE;
    self->line.has_prose |= word->kind == TOKEN_PROSE;
}

/* If the text turns out to hold no move of ours, this tells another program's from a title. */
static void note_foreign(gatherer *self, const token *found)
{
    const token *previous = &self->previous;
    const token_text *word = &found->word;
    /* 5.5, 1102 or NW/SE may be a move, but 10:30 is a time. */
    self->line.has_long_word |=
        found->kind == TOKEN_PROSE ? word->length > 2 && strpbrk(word->text, "/0123456789") == NULL
                                   : found->kind == TOKEN_FIGURE && word->length >= strlen("10:30");
    const bool is_numbered = self->follows_number && previous->mark != MARK_NONE;
    const bool is_listed =
        is_numbered ? found->mark == MARK_NONE
                    : previous->kind >= TOKEN_LETTERS && previous->mark == MARK_NONE &&
                          (!self->line.has_long_word ||
                           (previous->kind == TOKEN_NUMBER && found->kind == TOKEN_NUMBER));
    if (is_listed && self->text->foreign.length == 0) {
        self->text->foreign = is_numbered ? *word : previous->word;
    }
}

/* Players */

static label label_of(const token_text *word)
{
    return word_is(word, "red rojo")       ? LABEL_RED
           : word_is(word, "white blanco") ? LABEL_WHITE
           : word_is(word, "x")            ? LABEL_X
           : word_is(word, "o")            ? LABEL_O
                                           : NO_LABEL;
}

static void note_player(gatherer *self, const token *found)
{
    columns *named = &self->line.named;
    const token *previous = &self->previous;
    const label player = is_word(found) ? label_of(&found->word) : NO_LABEL;
    if (player != NO_LABEL) {
        self->label = player;
        self->label_leads = previous->kind == TOKEN_LINE_BREAK;
        named->cells[named->count % 2] = self->line.separators;
        named->labels[named->count++ % 2] = player;
        named->is_sentence &= label_of(&previous->word) == NO_LABEL;
        named->is_sentence |= found->before == '-';
    } else if (found->kind == TOKEN_MOVE ? !self->label_leads : !is_linking_word(&found->word)) {
        self->label = NO_LABEL;
    }
    named->is_sentence |= named->count == 1 && is_word(previous) && is_word(found) &&
                          is_one_of(found->before, " :") &&
                          !(is_linking_word(&previous->word) && is_linking_word(&found->word));
}

/* Numbers */

static bool is_move_number(const gatherer *self, const token *found)
{
    const draft *text = self->text;
    const token *previous = &self->previous;
    const bool is_named = is_word(previous) && word_is(&previous->word, "move turn jugada turno");
    if (found->mark != MARK_NONE) {
        return !is_word(previous) || found->before == ':' || is_named || text->is_numbered ||
               found->number <= 1; /* not "Game 3." */
    }
    /* A number with no mark counts in a list that begins so: "1,e5,d4" or "Move 1: e5". */
    const bool leads = previous->kind == TOKEN_LINE_BREAK || is_named;
    if (!text->has_move) {
        return found->number <= 1 && !self->follows_number &&
               (leads || found->before != ' ' || previous->kind == TOKEN_TAG);
    }
    const bool is_next = found->number - self->number.value <= 2;
    return text->is_numbered && self->number.mark == MARK_NONE &&
           (leads || (previous->kind == TOKEN_MOVE && is_next));
}

static void take_number(gatherer *self, const token *found)
{
    draft *text = self->text;
    if (!is_move_number(self, found)) {
        if (!is_word(&self->previous) && self->previous.kind != TOKEN_FIGURE) {
            add_doubt(self, &found->word, true);
        }
        return;
    }
    if (!text->has_move && !text->is_numbered && found->mark != MARK_NONE) { /* below a title */
        text->word_count = self->line.first_word = 0;
        text->last_doubt = (doubt){0};
    }
    self->number = (move_number){true, found->mark, found->number, text->last_doubt};
    self->line.has_number = text->is_numbered = true;
    text->last_doubt = (doubt){.places = text->last_doubt.places};
    text->last_number_at = text->word_count;
}

/* After move 3, "4.2" is more likely move 4 without its letter than a fraction. */
static void take_figure(gatherer *self, const token *found)
{
    const char *rest = strchr(found->word.text, '.');
    if (found->number == self->number.value + 1 && rest != NULL && strlen(rest) <= strlen(".55") &&
        !is_word(&self->previous)) {
        add_doubt(self, &found->word, true);
        self->text->last_doubt.is_among_moves = true;
        self->text->last_number_at = self->text->word_count;
    }
}

/* Tags */

/* Game and Position tags both give a start, and must agree with those before them. */
static nf_status read_start(draft *text, const char *value, bool is_position)
{
    nf_game game = NF_CLASSIC;
    nf_status status = nf_game_read(value, &game) ? NF_OK : NF_TEXT_BAD_TAG;
    nf_position start = nf_position_start(game);
    status = is_position ? nf_position_read(value, &start) : status;
    const nf_position known = text->game.start;
    const bool is_at_odds = is_position && text->has_position_tag
                                ? !nf_position_equal(&known, &start)
                                : nf_position_game(&known) != nf_position_game(&start);
    status = status == NF_OK && text->has_start && is_at_odds ? NF_TEXT_BAD_TAG : status;
    text->game.start = is_position || !text->has_start ? start : known;
    text->has_start = true;
    *(is_position ? &text->has_position_tag : &text->has_game_tag) = true;
    return status;
}

/* A date that does not begin with its year could be meant two ways, and so stays unknown. */
static void read_date(char date[NF_DATE_SIZE], const char *value)
{
    char digits[NF_DATE_SIZE] = "";
    (void)sscanf(value, "%4[0-9]%*1[-./]%2[0-9]%*1[-./]%2[0-9]", digits, digits + 5, digits + 8);
    digits[4] = digits[7] = '-';
    if (strlen(digits) == NF_DATE_SIZE - 1) {
        memcpy(date, digits, sizeof digits);
    }
}

static void take_tag(draft *text, const token *tag)
{
    char value[TOKEN_TEXT_SIZE];
    text_copy(value, sizeof value, tag->value.text);
    nf_status status = NF_OK;
    if (tag->kind == TOKEN_BROKEN_TAG) {
        status = NF_TEXT_BAD_TAG;
    } else if (word_is(&tag->word, "game") && text->has_move && text->has_game_tag) {
        status = NF_TEXT_STARTS_AGAIN;
    } else if (word_is(&tag->word, "game position")) {
        status = read_start(text, value, word_is(&tag->word, "position"));
    } else if (word_is(&tag->word, "first")) {
        const bool white = ascii_word_is(value, "white");
        const bool is_at_odds = text->has_first_tag && text->game.white_first != white;
        status = is_at_odds || (!white && !ascii_word_is(value, "red")) ? NF_TEXT_BAD_TAG : NF_OK;
        text->game.white_first = white;
        text->has_first_tag = true;
    } else if (word_is(&tag->word, "red white")) {
        text_copy(word_is(&tag->word, "red") ? text->game.red : text->game.white, NF_NAME_SIZE,
                  value);
    } else if (word_is(&tag->word, "date")) {
        read_date(text->game.date, value);
    }
    const char *ending = tag->kind == TOKEN_TAG ? "\"]" : "";
    char line[sizeof tag->word.text + sizeof value + sizeof "[ \"\"]"];
    (void)snprintf(line, sizeof line, "[%s \"%s%s", tag->word.text, value, ending);
    refuse(text, status, 0, line);
}

/* Lines */

static void take_position(draft *text, const token *found)
{
    nf_position position;
    const nf_status status = nf_position_read(found->word.text, &position);
    const bool is_first = text->position_text.length == 0;
    if (is_first || (status == NF_OK && !nf_position_equal(&position, &text->position))) {
        text->position_fault = !is_first         ? NF_TEXT_STARTS_AGAIN
                               : status != NF_OK ? status
                                                 : NF_TEXT_ONLY_A_POSITION;
        text->position_word = is_first && status == NF_OK ? (token_text){0} : found->word;
    }
    if (status == NF_OK) {
        text->position = position;
        text->position_text = found->word;
    }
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
    }
    if (line->moves == 0 && line->named.count > 0 && !line->named.is_sentence &&
        !line->has_sender && (!text->has_move || self->heading.count > 0)) {
        self->heading = line->named.count <= 2 ? line->named : (columns){0};
    }
    if (line->moves > 0) {
        text->is_ragged |= line->moves > 2 || line->has_sender ||
                           (line->first_word > 0 && line->separators != self->row_width);
        self->row_width = line->separators;
    }
    if (line->is_comment) {
        mark_as_prose(text, line->comment_at);
    }
    self->line = (line_summary){.first_word = text->word_count, .doubt_above = text->last_doubt};
}

/* A chat's "[10:01 AM] Ann:" or "<ann>" is a line of prose by itself, whatever the name is like. */
static void end_sender(gatherer *self)
{
    const line_summary header = self->line;
    if (header.moves == 0 && !header.is_comment && !(header.has_number && self->number.is_given)) {
        self->line.has_prose = self->line.has_sender = true;
        end_line(self);
        self->line.has_time = header.has_time;
        self->line.has_prose = !header.has_time;
    } else if (header.has_time && !header.has_sender) {
        mark_as_prose(self->text, header.first_word);
    }
    self->line.has_sender = self->line.has_long_word = true;
}

static void take_token(gatherer *self, const token *found)
{
    note_foreign(self, found);
    self->line.separators += found->separators;
    if (found->kind == TOKEN_TAG || found->kind == TOKEN_BROKEN_TAG) {
        self->text->foreign = (token_text){0};
        take_tag(self->text, found);
    } else if (found->kind == TOKEN_POSITION) {
        take_position(self->text, found);
    } else if (found->kind == TOKEN_MOVE) {
        take_move(self, found);
    } else if (found->kind == TOKEN_NEAR_MOVE || found->kind == TOKEN_RESULT) {
        add_word(self, found->kind, &found->word);
    } else if (is_word(found)) {
        take_word(self, found);
    } else if (found->kind == TOKEN_NUMBER) {
        take_number(self, found);
    } else if (found->kind == TOKEN_FIGURE) {
        take_figure(self, found);
    } else { /* brackets never reach the main line, so this ends a line or the text */
        end_line(self);
    }
    note_player(self, found);
    self->line.has_numbered_word |=
        self->follows_number && self->previous.mark != MARK_NONE &&
        (found->kind == TOKEN_NEAR_MOVE || found->kind == TOKEN_LETTERS);
    self->line.has_slip |=
        found->kind == TOKEN_NEAR_MOVE
            ? found->word.length == 2 || found->word.length == 3
            : found->kind == TOKEN_LETTERS && found->word.text[0] >= 'a' && !self->line.has_sender;
    self->line.has_time |= strchr(found->word.text, ':') != NULL;
    self->line.tokens += found->kind >= TOKEN_POSITION && found->kind != TOKEN_RESULT;
    self->follows_number = found->kind == TOKEN_NUMBER && self->number.is_given;
}

main_line nf_transcript_gather(unicode_reader reader, const char *wrappers, draft *text)
{
    main_line source = {reader, wrappers, .text = text};
    gatherer self = {.text = text, .previous = {.kind = TOKEN_LINE_BREAK}};
    while (self.previous.kind != TOKEN_END) {
        const token found = nf_transcript_next(&source);
        if (self.phrase.count > 0 && (!is_word(&found) || found.before != ' ')) {
            end_phrase(&self, &found);
        }
        if (found.before == ':' ||
            (found.before == '>' && (self.previous.after == '>' || self.line.has_time))) {
            end_sender(&self);
        }
        if (found.comment != NO_COMMENT_MARK) { /* a list has several, or no space before them */
            self.line.is_comment =
                self.line.comment_marks++ == 0 && found.comment == COMMENT_MARK_APART;
            self.line.comment_at = text->word_count;
        }
        /* Other programs add fields to a position, and may mean ours differently. */
        if (self.previous.kind == TOKEN_POSITION && found.kind > TOKEN_LINE_BREAK &&
            strcmp(self.previous.word.text, text->position_text.text) == 0) {
            text->position_fault = NF_POSITION_EXTRA_TEXT;
            text->position_word = found.word;
        }
        take_token(&self, &found);
        self.previous = found;
    }
    /* 1-0 is the result only at the end. */
    while (text->word_count > 0 && text->words[text->word_count - 1].kind == TOKEN_RESULT) {
        text->word_count--;
    }
    return source;
}

/* Sorts the tokens of the main line into moves, their numbers and prose. Whether a word is a
 * mistyped move or part of a sentence is told by the words beside it, and by its line. */
#include "engine/notation/transcript_draft.h"

#include "base/common.h"

#include <ninefold/notation.h>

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
    size_t separators; /* before the first */
    bool is_sentence;  /* or a title: "White beat Red", "White - Red" */
} columns;

typedef struct line_summary {
    size_t first_word;
    doubt doubt_above; /* to go back to if this line is prose */
    size_t tokens;     /* but for a result */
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
    doubt before_number;
    token_text sender; /* of the last move, if it stood straight before it */
    bool senders_differ;
    columns heading;
    label label;      /* of the next move */
    bool label_leads; /* it began its line, and so is of every move that follows it */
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
    const bool is_hint_or_correction =
        move->after == '~' || WORD_IS(&self->previous.word, "hint", "pista", "best", "better",
                                      "sorry", "oops", "wait", "no", "mean", "meant");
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
    added->may_be_comment = move->comment != NO_COMMENT_MARK || is_one_of(move->before, "#/");
    /* A row's moves belong to the heading's players in turn, unless its first cell is empty. */
    const bool skips_a_cell = move->separators > self->heading.separators &&
                              (self->line.tokens == 0 || move->separators > 1);
    const size_t column = self->line.moves++ > 0 || skips_a_cell;
    const bool is_in_column = self->line.moves <= 2 && !is_word(&self->previous);
    added->label =
        self->label == NO_LABEL && is_in_column ? self->heading.labels[column] : self->label;
}

static void add_doubt(gatherer *self, const token_text *word, bool is_number)
{
    doubt *last = &self->text->last_doubt;
    const size_t place = self->text->word_count;
    const size_t places = last->places + (last->word[0] == '\0' || last->place != place);
    *last = (doubt){"", place, is_number, self->line.moves > 0 || self->line.has_number, places};
    text_copy(last->word, sizeof last->word, word->text);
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
    static const char *const announcing[] = {
        "i",    "i\"ll", "i\"m",  "will",   "let\"s", "play", "played", "playing", "go",  "going",
        "take", "start", "reply", "choose", "answer", "my",   "is",     "to",      "at",  "in",
        "on",   "with",  "ok",    "okay",   "so",     "now",  "well",   "hmm",     "lol", "haha",
        "try",  "think", "how",   "about",  "am",     "pm",   "yo",     "juego",   "voy", "mi",
        "es",   "en",    "a",     "con",    "vale",   NULL};
    return is_linking_word(word) || word_is_among(word, announcing);
}

static void take_word(gatherer *self, const token *word)
{
    if (self->phrase.count == 0) {
        self->phrase = (phrase){.first = word->word};
    }
    const bool follows_a_name = ++self->phrase.count == 2 && WORD_IS(&word->word, "plays", "juega");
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
    return WORD_IS(word, "red", "rojo")       ? LABEL_RED
           : WORD_IS(word, "white", "blanco") ? LABEL_WHITE
           : WORD_IS(word, "x")               ? LABEL_X
           : WORD_IS(word, "o")               ? LABEL_O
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
        named->separators = named->count == 0 ? found->separators : named->separators;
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
    const bool is_named =
        is_word(previous) && WORD_IS(&previous->word, "move", "turn", "jugada", "turno");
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
    self->number = (move_number){true, found->mark, found->number};
    self->before_number = text->last_doubt;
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

/* Lines */

static void take_position(gatherer *self, const token *found)
{
    draft *text = self->text;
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
    if (found->kind == TOKEN_TAG || found->kind == TOKEN_BROKEN_TAG) {
        self->text->foreign = (token_text){0};
        nf_transcript_take_tag(self->text, found);
    } else if (found->kind == TOKEN_POSITION) {
        take_position(self, found);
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

void nf_transcript_gather(main_line *source)
{
    draft *text = source->text;
    gatherer self = {.text = text, .previous = {.kind = TOKEN_LINE_BREAK}};
    while (self.previous.kind != TOKEN_END) {
        const token found = nf_transcript_next(source);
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
}

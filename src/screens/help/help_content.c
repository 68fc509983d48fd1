#include "screens/help/help_content.h"

#include <string.h>

#define SECTION(name) .heading = SAY_##name##_TITLE, .text = SAY_##name
#define ENTRY(name) .term = SAY_##name##_TERM, .text = SAY_##name

static const help_block rules[] = {
    {SECTION(RULE_CLASSIC), .picture = {NF_CLASSIC, .text = "a1 b1 b2 c1 c3"}},
    {SECTION(RULE_SENDING), .picture = {NF_ULTIMATE, .text = "f4"}},
    {SECTION(RULE_CLOSING), .picture = {NF_ULTIMATE, .text = "d4 b2 f6 h8 e5"}},
    {SECTION(RULE_WINNING),
     .picture = {NF_ULTIMATE, .text = "x3o4/1x1o5/2x4o1/1o1x5/4x2o1/o4x3/6x2/1o2o2x1/8x o -"}},
    {SECTION(RULE_NAMES)},
};

static const help_block questions[] = {
    {SECTION(ASK_FORCED)}, {SECTION(ASK_FIRST_MOVE)}, {SECTION(ASK_STARTING)}, {SECTION(ASK_WON)},
    {SECTION(ASK_FULL)},   {SECTION(ASK_DRAWN)},      {SECTION(ASK_SOLVED)},   {SECTION(ASK_ZOOM)},
    {SECTION(ASK_SAVED)},  {SECTION(ASK_COUNTS)},     {SECTION(ASK_RATING)},
};

static const help_block classic_tips[] = {
    {SECTION(TIP_REPLIES), .picture = {NF_CLASSIC, .text = "a1", .hint = "b2"}},
    {SECTION(TIP_DOUBLE), .picture = {NF_CLASSIC, .text = "b2 b1 a1 c3 a3"}},
    {SECTION(TIP_TRAP), .picture = {NF_CLASSIC, .text = "a1 b2 c3", .hint = "b1"}},
    {SECTION(TIP_WIN_FIRST), .picture = {NF_CLASSIC, .text = "a1 a2 b1 b2", .hint = "c1"}},
};

static const help_block ultimate_tips[] = {
    {SECTION(TIP_TWO_DECISIONS), .picture = {NF_ULTIMATE, .text = "e5 d4", .pointed = "c3"}},
    {SECTION(TIP_FREE_CHOICE)},
    {SECTION(TIP_BOARD_WORTH)},
    {SECTION(TIP_CUT_ROWS)},
    {SECTION(TIP_DRAWING), .picture = {NF_ULTIMATE, .text = "9/9/9/3xox3/3xoo3/3oxx3/9/9/6o2 x 7"}},
    {SECTION(TIP_LOOK_AHEAD), .picture = {NF_ULTIMATE, .text = "d4 b2 f6 h8", .pointed = "e5"}},
};

static const help_block computer[] = {
    {SECTION(HOW_IT_PLAYS)},
    {SECTION(PRIVACY)},
    {.heading = SAY_CLASSIC_LEVELS},
    {.term = SAY_BEGINNER, .text = SAY_CLASSIC_BEGINNER},
    {.term = SAY_EASY, .text = SAY_CLASSIC_EASY},
    {.term = SAY_MEDIUM, .text = SAY_CLASSIC_MEDIUM},
    {.term = SAY_HARD, .text = SAY_CLASSIC_HARD},
    {.term = SAY_EXPERT, .text = SAY_CLASSIC_EXPERT},
    {SECTION(CLASSIC_MEASURED), .table = &calibration_classic},
    {.heading = SAY_ULTIMATE_LEVELS},
    {.term = SAY_BEGINNER, .text = SAY_ULTIMATE_BEGINNER},
    {.term = SAY_EASY, .text = SAY_ULTIMATE_EASY},
    {.term = SAY_MEDIUM, .text = SAY_ULTIMATE_MEDIUM},
    {.term = SAY_HARD, .text = SAY_ULTIMATE_HARD},
    {.term = SAY_EXPERT, .text = SAY_ULTIMATE_EXPERT},
    {.term = SAY_MASTER, .text = SAY_ULTIMATE_MASTER},
    {.term = SAY_EVEN_MATCH, .text = SAY_ULTIMATE_EVEN},
    {SECTION(ULTIMATE_MEASURED), .table = &calibration_ultimate},
};

static const help_block controls[] = {
    {SECTION(THE_MARKS)},
    {SECTION(A_GUEST)},
    {SECTION(BY_MESSAGE)},
    {.heading = SAY_KEYS_FOR_PLAY},
    {ENTRY(KEY_CURSOR)},
    {ENTRY(KEY_TYPING)},
    {ENTRY(KEY_NEW)},
    {ENTRY(KEY_HINT)},
    {ENTRY(KEY_UNDO)},
    {ENTRY(KEY_GAMES)},
    {ENTRY(KEY_COPY)},
    {ENTRY(KEY_SAVE)},
    {.heading = SAY_KEYS_FOR_THE_REST},
    {ENTRY(KEY_TAB)},
    {ENTRY(KEY_REVIEW)},
    {ENTRY(KEY_LEARN)},
    {ENTRY(KEY_SPEECH)},
    {ENTRY(KEY_READ)},
    {ENTRY(KEY_SCREENS)},
    {ENTRY(KEY_FULL_SCREEN)},
    {ENTRY(KEY_LEAVING)},
};

const help_page help_pages[TOPIC_COUNT] = {
    [TOPIC_RULES] = {SAY_RULES, rules, COUNT_OF(rules)},
    [TOPIC_QUESTIONS] = {SAY_QUESTIONS, questions, COUNT_OF(questions)},
    [TOPIC_CLASSIC] = {SAY_CLASSIC_TIPS, classic_tips, COUNT_OF(classic_tips)},
    [TOPIC_ULTIMATE] = {SAY_ULTIMATE_TIPS, ultimate_tips, COUNT_OF(ultimate_tips)},
    [TOPIC_COMPUTER] = {SAY_COMPUTER, computer, COUNT_OF(computer)},
    [TOPIC_CONTROLS] = {SAY_CONTROLS, controls, COUNT_OF(controls)},
};

static bool read_square(nf_game kind, const char *text, nf_move *square)
{
    return text == NULL || nf_move_read(kind, text, square) == NF_OK;
}

bool help_picture_stage(const help_picture *picture, board_scene *scene, board_marks *marks)
{
    nf_transcript read;
    if (nf_transcript_read_any(picture->text, strlen(picture->text), picture->kind, &read).status !=
        NF_OK) {
        return false;
    }
    const game line = game_of_moves(&read.start, read.moves, read.move_count, 0);
    *scene = scene_of(&line);
    *marks = board_marks_at_rest();
    return read_square(picture->kind, picture->hint, &marks->hint.move) &&
           read_square(picture->kind, picture->pointed, &marks->pointed);
}

#include "words/puzzle.h"

#include "words/wording.h"

#include <ninefold/notation.h>

sentence words_puzzle_goal(const coach_puzzle *puzzle)
{
    switch (puzzle->goal) {
    case PUZZLE_WIN:
        return words_count(SAY_GOAL_WIN, puzzle->moves);
    case PUZZLE_LONG_WIN:
        return words_whole(puzzle->shipped ? SAY_GOAL_ONLY_WIN : SAY_GOAL_KEEP_WIN);
    case PUZZLE_HOLD:
        return words_whole(puzzle->shipped ? SAY_GOAL_ONLY_MOVE : SAY_GOAL_HOLD);
    case PUZZLE_ESTIMATE:
        break;
    }
    return words_whole(puzzle->shipped ? SAY_GOAL_CLEARLY_BEST : SAY_GOAL_BETTER);
}

static sentence what_a_wrong_move_leads_to(const puzzle_answer *answer)
{
    const sentence percent = words_number(answer->percent);
    switch (answer->verdict) {
    case NF_PROVED_LOSS:
        return words_count(SAY_WRONG_LOSES, answer->moves_left);
    case NF_PROVED_DRAW:
        return words_whole(SAY_WRONG_DRAWS);
    default:
        return WORDS(SAY_WRONG_ESTIMATE, percent.text);
    }
}

sentence words_puzzle_answer(const puzzle_answer *answer)
{
    if (answer->outcome == ATTEMPT_RIGHT) {
        return words_count(SAY_ANSWER_RIGHT, answer->moves_left);
    }
    if (answer->outcome == ATTEMPT_UNPROVED) {
        return words_whole(SAY_ANSWER_UNPROVED);
    }
    return what_a_wrong_move_leads_to(answer);
}

#define SAID(name) [IDEA_##name] = SAY_IDEA_##name
static const phrase_id IDEAS[IDEA_KIND_COUNT] = {
    SAID(WINS_GAME),
    SAID(FORK),
    SAID(FORCING),
    SAID(AVOIDS_FORK),
    SAID(TWO_BOARDS),
    SAID(CORNERED),
    SAID(TWO_SQUARES),
    SAID(ONLY_ESCAPE),
    SAID(TAKING_GIVES_BOARD),
    SAID(TAKING_GIVES_CHOICE),
    SAID(TRADE),
    SAID(GIVES_IDLE_BOARD),
    SAID(GIVES_BOARD),
    SAID(NO_SAFE_REPLY),
    SAID(LEAVES_BOARD),
    SAID(TAKES_WITH_CARE),
    SAID(TAKES_SECOND),
    SAID(TAKES_AND_CUTS),
    SAID(TAKES),
    SAID(BLOCKS),
    SAID(SPOILS),
    SAID(SAFE_SEND),
    SAID(IDLE_SEND),
    SAID(THREAT),
    SAID(BLOCKS_ONE),
    SAID(MUST_GIVE),
    SAID(QUIET),
};

static const phrase_id CLASSIC_IDEAS[IDEA_KIND_COUNT] = {
    [IDEA_WINS_GAME] = SAY_IDEA_WINS_CLASSIC,
    [IDEA_BLOCKS] = SAY_IDEA_BLOCKS_CLASSIC,
    [IDEA_QUIET] = SAY_IDEA_QUIET_CLASSIC,
};

static const char *board_or_nothing(uint32_t board)
{
    return board == NF_ANY_BOARD ? "" : words_board(board);
}

sentence words_puzzle_idea(const puzzle_idea *idea)
{
    const phrase_id in_classic = idea->game == NF_CLASSIC ? CLASSIC_IDEAS[idea->kind] : SAY_NOTHING;
    const nf_move_name move = nf_move_write(idea->move);
    if (idea->kind == IDEA_TRADE && idea->boards[1] == NF_ANY_BOARD) {
        return WORDS(SAY_IDEA_TRADE_FOR_CHOICE, move.text, words_board(idea->boards[0]));
    }
    return WORDS(in_classic != SAY_NOTHING ? in_classic : IDEAS[idea->kind], move.text,
                 board_or_nothing(idea->boards[0]), board_or_nothing(idea->boards[1]));
}

#define MOTIF_WORDS(name) {SAY_MOTIF_##name, SAY_ABOUT_##name},
static const struct {
    phrase_id name;
    phrase_id about;
} MOTIFS[MOTIF_COUNT] = {PUZZLE_MOTIFS(MOTIF_WORDS)};

const char *words_motif(puzzle_motif motif)
{
    return words(MOTIFS[motif].name);
}

const char *words_about_motif(puzzle_motif motif)
{
    return words(MOTIFS[motif].about);
}

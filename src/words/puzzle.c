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

sentence words_puzzle_answer(const puzzle_answer *answer)
{
    const uint32_t moves_left = answer->played.moves_to_end / 2;
    if (answer->outcome == ATTEMPT_RIGHT) {
        return words_count(SAY_ANSWER_RIGHT, moves_left);
    }
    if (answer->outcome == ATTEMPT_UNPROVED) {
        return words_whole(SAY_ANSWER_UNPROVED);
    }
    if (answer->played.verdict == NF_PROVED_LOSS) {
        return words_count(SAY_WRONG_LOSES, moves_left);
    }
    return answer->played.verdict == NF_PROVED_DRAW
               ? words_whole(SAY_WRONG_DRAWS)
               : WORDS(SAY_WRONG_ESTIMATE, words_percent(answer->played.chance).text);
}

#define IDEA_WORDS(name, motif) SAY_IDEA_##name,
static const phrase_id IDEAS[IDEA_KIND_COUNT] = {PUZZLE_IDEAS(IDEA_WORDS)};

static const phrase_id CLASSIC_IDEAS[IDEA_KIND_COUNT] = {
    [IDEA_WINS_GAME] = SAY_IDEA_WINS_CLASSIC,
    [IDEA_BLOCKS] = SAY_IDEA_BLOCKS_CLASSIC,
    [IDEA_QUIET] = SAY_IDEA_QUIET_CLASSIC,
};

sentence words_puzzle_idea(const puzzle_idea *idea)
{
    const phrase_id in_classic = idea->game == NF_CLASSIC ? CLASSIC_IDEAS[idea->kind] : SAY_NOTHING;
    const nf_move_name move = nf_move_write(idea->move);
    if (idea->kind == IDEA_TRADE && idea->boards[1] == NF_ANY_BOARD) {
        return WORDS(SAY_IDEA_TRADE_FOR_CHOICE, move.text, words_board(idea->boards[0]));
    }
    return WORDS(in_classic != SAY_NOTHING ? in_classic : IDEAS[idea->kind], move.text,
                 words_board(idea->boards[0]), words_board(idea->boards[1]));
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

#include "words/puzzle.h"

sentence words_puzzle_goal(const coach_puzzle *puzzle)
{
    if (puzzle->goal == PUZZLE_WIN) {
        return words_count(SAY_GOAL_WIN, puzzle->moves);
    }
    return words_plain(words(puzzle->difficulty > 0 ? SAY_GOAL_ONLY_MOVE : SAY_GOAL_HOLD));
}

sentence words_puzzle_answer(const puzzle_answer *answer)
{
    if (answer->outcome == ATTEMPT_RIGHT) {
        return words_count(SAY_ANSWER_RIGHT, answer->moves_left);
    }
    if (answer->outcome == ATTEMPT_UNPROVED) {
        return words_plain(words(SAY_ANSWER_UNPROVED));
    }
    return words_whole(answer->outcome == ATTEMPT_SOLVED ? SAY_ANSWER_SOLVED : SAY_ANSWER_WRONG);
}

const char *words_difficulty(const coach_puzzle *puzzle)
{
    static const phrase_id names[PUZZLE_HARDEST + 1] = {
        SAY_DIFFICULTY_OWN, SAY_DIFFICULTY_1, SAY_DIFFICULTY_2,
        SAY_DIFFICULTY_3,   SAY_DIFFICULTY_4, SAY_DIFFICULTY_5,
    };
    return words(names[puzzle->difficulty]);
}

/* What the coach has on the table. Each part has a board of its own, so none touches a real game.
 * On all of them `starter` tells the colours. */
#ifndef UI_STUDY_H
#define UI_STUDY_H

#include "coach/lesson.h"
#include "coach/review.h"
#include "play/past.h"

typedef enum review_mode {
    REVIEW_MOVES,
    REVIEW_BETTER,   /* the board holds the better move and its line */
    REVIEW_RETRYING, /* it holds the position before the move, or an attempt at it */
} review_mode;

typedef struct review_study {
    game played; /* its undo point follows the move in question */
    game board;
    review_mode mode;
    bool is_own; /* so its missed wins become puzzles */
    game_review findings;
} review_study;

/* A quick look is shown while the long one is taken. */
enum { ANALYSIS_LOOKS = 2 };

typedef struct analysis_study {
    game main_line;
    game board;
    uint32_t looks; /* at the position on the board; 0 while there is no survey */
    position_survey survey;
} analysis_study;

/* Squares hold a `colour`, or this. */
enum { NO_PIECE = COLOUR_COUNT };

/* Pieces as they are put down, which need not make a possible position. */
typedef struct setup_study {
    game board; /* stays empty: it only tells which game this is */
    uint8_t squares[NF_MAX_MOVES];
    uint8_t brush;
    colour mover;
    uint32_t target;
} setup_study;

typedef enum exercise_phase {
    PHASE_PREPARING,
    PHASE_ASKING,
    PHASE_JUDGING,
    PHASE_WRONG,
    PHASE_RIGHT,
    PHASE_SOLVED,
} exercise_phase;

/* What a lesson's step and a puzzle share. The learner is red. */
typedef struct exercise_study {
    game board;
    exercise_phase phase;
    nf_move reply; /* white's, until it lands */
} exercise_study;

typedef struct lesson_study {
    exercise_study task;
    uint32_t index;
    uint32_t step;
} lesson_study;

typedef enum puzzle_source { FROM_COLLECTION, FROM_TODAY, FROM_OWN_GAME } puzzle_source;

typedef struct puzzle_study {
    exercise_study task;
    puzzle_source source;
    uint32_t index;
    uint32_t day;
    coach_puzzle puzzle;
    puzzle_answer answer;
    uint8_t asked_at; /* the moves on the board before the last attempt */
} puzzle_study;

typedef struct study {
    review_study review;
    analysis_study analysis;
    setup_study setup;
    lesson_study lesson;
    puzzle_study puzzle;
    past_games past;
    bool past_is_listed;
} study;

static inline nf_game game_kind(const game *one)
{
    return nf_position_game(&one->start);
}

/* Of the move in question, or of the attempt at it. False while there is none. */
bool study_judgement(const review_study *review, move_judgement *judgement);

/* The number of moves up to the next or last mistake or blunder, or 0 if there is none. */
uint8_t study_next_fault(const review_study *review, int32_t step);

bool study_is_on_branch(const analysis_study *analysis);

/* The game that starts from the pieces as they are, or why there is none. */
nf_status study_setup_game(const setup_study *setup, game *result);

coach_lesson study_lesson(const lesson_study *lesson);

/* The first unsolved puzzle from `first` on, going round; if there is none, `first`. */
uint32_t study_next_puzzle(const player_progress *learnt, nf_game kind, uint32_t first);

#endif

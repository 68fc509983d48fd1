#include "ui/study.h"

#include <string.h>

bool study_judgement(const review_study *review, move_judgement *judgement)
{
    const uint32_t index = review->played.shown - 1u;
    if (!review_has(&review->findings, index) || review->board.length <= index) {
        return false;
    }
    const game *source = review->mode == REVIEW_RETRYING ? &review->board : &review->played;
    *judgement = grade_judge(&review->findings.surveys[index], source->moves[index]);
    return true;
}

uint8_t study_next_fault(const review_study *review, int32_t step)
{
    const game *played = &review->played;
    for (int32_t count = played->shown + step; count > 0 && count <= played->length;
         count += step) {
        const uint32_t index = (uint32_t)count - 1;
        if (review_has(&review->findings, index) &&
            review_grade(&review->findings, index) >= GRADE_MISTAKE) {
            return (uint8_t)count;
        }
    }
    return 0;
}

bool study_is_on_branch(const analysis_study *analysis)
{
    return analysis->board.length != analysis->main_line.length ||
           memcmp(analysis->board.moves, analysis->main_line.moves, analysis->board.length) != 0;
}

nf_status study_setup_game(const setup_study *setup, game *result)
{
    const nf_game kind = game_kind(&setup->board);
    uint32_t counts[NO_PIECE + 1] = {0};
    for (size_t square = 0; square < NF_MAX_MOVES; square++) {
        counts[setup->squares[square]]++;
    }
    const colour starter = counts[RED] == counts[WHITE] ? setup->mover : other_colour(setup->mover);

    /* By way of the notation, whose reader knows what is possible. */
    char text[sizeof(nf_fen)];
    size_t length = 0;
    const uint32_t side = kind == NF_CLASSIC ? 3 : 9;
    for (uint32_t place = 0; place < side * side; place++) {
        const uint8_t held = setup->squares[nf_move_from_grid(kind, place % side, place / side)];
        if (held != NO_PIECE) {
            text[length++] = held == starter ? 'x' : 'o';
        } else if (place % side > 0 && text[length - 1] <= '9') {
            text[length - 1]++;
        } else {
            text[length++] = '1';
        }
        if (place % side == side - 1) {
            text[length++] = place + 1 < side * side ? '/' : ' ';
        }
    }
    text[length++] = setup->mover == starter ? 'x' : 'o';
    if (kind == NF_ULTIMATE) {
        text[length++] = ' ';
        text[length++] = "123456789-"[setup->target];
    }
    text[length] = '\0';

    *result = game_new(kind, 0);
    result->starter = starter;
    return nf_position_read(text, &result->start);
}

coach_lesson study_lesson(const lesson_study *lesson)
{
    return lesson_get(game_kind(&lesson->task.board), lesson->index);
}

uint32_t study_next_puzzle(const player_progress *learnt, nf_game kind, uint32_t first)
{
    const uint32_t count = puzzle_count(kind);
    for (uint32_t index = first; index < first + count; index++) {
        if (!progress_is_done(learnt, kind, EXERCISE_PUZZLE, index % count)) {
            return index % count;
        }
    }
    return first % count;
}

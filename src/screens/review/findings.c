#include "screens/review/findings.h"

#include "words/errors.h"

static game on_the_board(const game *line)
{
    game played = *line;
    played.length = line->shown;
    played.resigned = game_resigner(line);
    return played;
}

void findings_begin(findings *found, const game *line, const seat seats[2], bool is_own)
{
    found->played = on_the_board(line);
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        found->seats[side] =
            seats != NULL ? seats[side] : (seat){.colour = colour_of_side(line->starter, side)};
    }
    found->is_own = is_own;
    found->failed = review_open(&found->review, &line->start, line->moves, line->shown) != NF_OK;
}

bool findings_are_of(const findings *found, const game *line)
{
    const game played = on_the_board(line);
    return game_same_play(&found->played, &played) && found->played.starter == line->starter &&
           found->played.id == line->id;
}

audience findings_audience(const findings *found)
{
    const seat *seats = found->seats;
    const nf_side person = seats[NF_FIRST].is_engine ? NF_SECOND : NF_FIRST;
    return (audience){found->played.starter == WHITE,
                      seats[NF_FIRST].is_engine != seats[NF_SECOND].is_engine ? person : NF_NOBODY};
}

job findings_job(const findings *found)
{
    return review_is_done(&found->review) || found->failed
               ? NO_JOB
               : (job){JOB_REVIEW, found->played.start, .review = found->review};
}

void findings_take(findings *found, app *self, const job_answer *answer)
{
    found->failed = answer->status != NF_OK;
    if (found->failed) {
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
        return;
    }
    found->review = answer->review;
    const uint32_t index = found->review.first_ready;
    const move_judgement judged = review_judge(&found->review, index);
    if (found->is_own && !found->seats[judged.played.mover].is_engine &&
        judged.grade >= GRADE_MISTAKE) {
        const nf_position missed = game_position_after(&found->played, index);
        progress_add_own(&app_player(self)->progress, &missed, found->review.moves[index]);
    }
}

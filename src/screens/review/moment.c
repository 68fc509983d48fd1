/* One moment: its steps, the player's tries, and playing it out against the solver. */
#include "screens/review/walk.h"

#include "words/errors.h"

static void show(moment *studied, moment_phase phase, const move_reason *reason)
{
    studied->phase = phase;
    studied->line = (shown_line){reason_steps(reason), 1};
    studied->reply_waits = false;
}

/* The mistake is the last move on the board of `line`. */
moment moment_of(const game *line, const position_analysis *analysis, const move_judgement *mistake)
{
    moment studied = {*line, *analysis, *mistake, .phase = MOMENT_SHOWN};
    studied.before.length = --studied.before.shown;
    studied.before.resigned = NF_NOBODY;
    show(&studied, MOMENT_SHOWN, &mistake->played);
    return studied;
}

static bool solver_is_to_move(const moment *studied)
{
    const game *line = &studied->played_out;
    return studied->phase == MOMENT_PLAYED_OUT && !game_is_over(line) &&
           game_mover_at(line, line->shown) != studied->mistake.played.mover;
}

board_scene moment_scene(const moment *studied)
{
    if (studied->phase == MOMENT_TRYING) {
        return scene_of(&studied->before);
    }
    if (studied->phase != MOMENT_PLAYED_OUT) {
        board_scene scene = scene_of_steps(&studied->before, &studied->line);
        scene.praises_last = studied->phase >= MOMENT_FOUND && studied->line.shown == 1;
        return scene;
    }
    board_scene scene = scene_of(&studied->played_out);
    scene.awaits_person &= !solver_is_to_move(studied);
    if (scene.line.shown > studied->before.shown) {
        scene.chalk = scene_last_step(&scene.line, 0).marks;
    }
    return scene;
}

/* The steps leave something to be found out: a long win, or a point that no event shows. */
bool moment_is_deep(const moment *studied)
{
    const move_reason *fault = &studied->mistake.played;
    const bool is_long_win =
        fault->moves > SHORT_WIN_MOVES &&
        (fault->kind == REASON_ALLOWS_FORCED_WIN || fault->kind == REASON_MISSES_FORCED_WIN);
    return is_long_win || fault->cause == CAUSE_UNCLEAR;
}

bool moment_allows(const moment *studied, action wanted)
{
    const bool is_played_out = studied->phase == MOMENT_PLAYED_OUT;
    switch (wanted.kind) {
    case ACTION_STEP:
        return studied->phase != MOMENT_TRYING && !is_played_out &&
               line_can_step(&studied->line, wanted.value);
    case REVIEW_PLAY_OUT:
        return moment_is_deep(studied);
    case REVIEW_TAKE_BACK:
        return is_played_out && studied->played_out.shown > studied->first_free;
    default:
        return true;
    }
}

/* A try is graded at once, by the analysis that graded the mistake. Its cause takes a search. */
static void try_move(moment *studied, app *self, nf_move move)
{
    const move_judgement *mistake = &studied->mistake;
    studied->attempt_is_tested = move == mistake->played.move;
    studied->attempt =
        studied->attempt_is_tested ? *mistake : grade_judge(&studied->analysis, move);
    if (move == mistake->best.move) {
        studied->attempt.played = mistake->best;
    }
    const bool is_sound = grade_is_good(studied->attempt.grade);
    show(studied, is_sound ? MOMENT_FOUND : MOMENT_MISSED, &studied->attempt.played);
    app_show_move(self);
    if (is_sound) {
        app_play_sound(self, SOUND_WIN, PIECE_DROP_MS);
    }
}

/* A sound move that is on the board is played on from. Otherwise a win that was missed is there to
 * be won, and anything else to be defended. */
static void begin_play_out(moment *studied)
{
    const bool is_mended = studied->phase == MOMENT_FOUND || studied->phase == MOMENT_REVEALED;
    const bool had_a_win = !is_mended && studied->mistake.verdict_before == NF_PROVED_WIN;
    studied->phase = MOMENT_PLAYED_OUT;
    studied->played_out = studied->before;
    studied->first_free = (uint8_t)(studied->before.shown + (had_a_win ? 0 : 2));
    studied->reply.move = NF_NO_MOVE;
    studied->reply_waits = studied->solver_failed = false;
    if (!had_a_win) {
        game_play(&studied->played_out,
                  is_mended ? studied->line.list.steps[0].move : studied->mistake.played.move);
    }
}

/* Back to the player's own turn before. */
static void take_back(moment *studied)
{
    game *line = &studied->played_out;
    do {
        line->length = --line->shown;
    } while (game_mover_at(line, line->shown) != studied->mistake.played.mover);
    studied->reply.move = NF_NO_MOVE;
    studied->reply_waits = studied->solver_failed = false;
}

static void click_square(moment *studied, app *self, nf_move move)
{
    if (studied->phase == MOMENT_MISSED) {
        studied->phase = MOMENT_TRYING;
    } else if (studied->phase == MOMENT_TRYING && app_may_play(self, move)) {
        try_move(studied, self, move);
    } else if (studied->phase == MOMENT_PLAYED_OUT && app_may_play(self, move)) {
        game_play(&studied->played_out, move);
        app_show_move(self);
    }
}

bool moment_perform(moment *studied, app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_PLAY:
        click_square(studied, self, (nf_move)wanted.value);
        return true;
    case ACTION_STEP:
        app_step(self, &studied->line, wanted.value);
        return true;
    case REVIEW_TAKE_BACK:
        take_back(studied);
        return true;
    case REVIEW_TRY:
        studied->phase = MOMENT_TRYING;
        studied->reply_waits = false;
        break;
    case REVIEW_REVEAL:
        show(studied, MOMENT_REVEALED, &studied->mistake.best);
        break;
    case REVIEW_REPLAY:
        show(studied, MOMENT_SHOWN, &studied->mistake.played);
        break;
    case REVIEW_PLAY_OUT:
        begin_play_out(studied);
        break;
    default:
        return false;
    }
    /* The button that was pressed is gone, and Enter now belongs to the board or the lit one. */
    app_view(self)->focused = NO_ACTION;
    app_view(self)->scroll = 0;
    return true;
}

job moment_job(const moment *studied)
{
    if (studied->phase == MOMENT_MISSED && !studied->attempt_is_tested) {
        return (job){JOB_EXPLAIN, studied->analysis.position, .move = studied->attempt.played.move,
                     .analysis = studied->analysis};
    }
    return solver_is_to_move(studied) && !studied->reply_waits && !studied->solver_failed
               ? (job){JOB_REPLY, .position = game_position(&studied->played_out)}
               : NO_JOB;
}

void moment_take(moment *studied, app *self, const job_answer *answer)
{
    if (answer->status != NF_OK) {
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
        studied->attempt_is_tested = studied->solver_failed = true;
    } else if (studied->phase == MOMENT_MISSED) {
        studied->attempt = answer->judgement;
        studied->attempt_is_tested = true;
        show(studied, MOMENT_MISSED, &studied->attempt.played);
    } else {
        studied->reply = answer->reply;
        studied->reply_waits = true;
    }
}

void moment_land_reply(moment *studied, app *self)
{
    studied->reply_waits = false;
    game_play(&studied->played_out, studied->reply.move);
    app_show_move(self);
}

#include "screens/play/play.h"

#include "play/practice.h"
#include "play/turns.h"
#include "screens/game/panel.h"
#include "screens/game/status.h"
#include "screens/game/turn.h"
#include "screens/lesson/lesson.h"
#include "ui/kit/names.h"
#include "words/coach.h"
#include "words/errors.h"

typedef struct play {
    engine_turn turn;
    bool offers_lesson; /* once only, and until it is taken, or the game ends or is left */
} play;

static job wanted_job(const void *state, const view *shown)
{
    return shown->marks.hint_wanted && !profile_seat_to_move(shown->player).is_engine
               ? (job){JOB_HINT, .position = game_position(profile_game(shown->player))}
               : turn_job(&((const play *)state)->turn, shown->player);
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    app_view(self)->marks.hint_wanted = false;
    if (done->kind == JOB_MOVE) {
        turn_hold(&((play *)state)->turn, self, done, answer);
    } else if (answer->status != NF_OK) {
        app_notice(self, words_error(&(nf_error){.status = answer->status}));
    } else {
        const sentence why = words_reason(&answer->hint, app_board(self).line.starter == WHITE);
        app_show_hint(self, &answer->hint, why.text);
        turns_count_hint(app_player(self));
    }
}

static bool offer_changes(const play *playing, const profile *player)
{
    const bool fitting = variant_of(player->kind).nested && profile_seating(player)->is_own &&
                         !game_is_over(profile_game(player));
    return fitting ? !player->progress.lesson_offered : playing->offers_lesson;
}

static instant due(const void *state, const view *shown)
{
    if (offer_changes(state, shown->player)) {
        return shown->now;
    }
    return turn_is_ready(&((const play *)state)->turn, shown->player)
               ? board_ready_at(&shown->marks, REPLY_MS)
               : NEVER;
}

static void advance(void *state, app *self)
{
    play *playing = state;
    player_progress *learnt = &app_player(self)->progress;
    if (offer_changes(playing, app_player(self))) {
        playing->offers_lesson = !learnt->lesson_offered &&
                                 progress_count_done(learnt, NF_ULTIMATE, EXERCISE_LESSON) == 0;
        learnt->lesson_offered = true;
    } else {
        turn_land(&playing->turn, self);
    }
}

/* 0 for nobody, 1 for red and 2 for white. */
static int32_t computer_choice(const profile *player)
{
    const nf_side side = profile_game(player)->computer;
    return side == NF_NOBODY ? 0 : 1 + (int32_t)profile_seat(player, side).colour;
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const profile *player = shown->player;
    switch (wanted.kind) {
    case ACTION_HINT:
        return hint_is_unasked(&shown->marks) && turn_board(state, shown).awaits_person;
    case ACTION_STEP_LEVEL:
        return profile_game(player)->computer != NF_NOBODY;
    case PLAY_STEP_COMPUTER_SIDE:
        return computer_choice(player) != (wanted.value < 0 ? 0 : COLOUR_COUNT);
    case PLAY_EARLIER_PRACTICE:
        return profile_slot(player)->has_previous;
    default:
        return turn_allows(player, wanted);
    }
}

static bool perform(void *state, app *self, action wanted)
{
    profile *player = app_player(self);
    const int32_t choice = computer_choice(player) + wanted.value;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (game_is_over(profile_game(player))) {
            app_notice(self, words_whole(SAY_REFUSED_OVER));
        } else if (app_may_play(self, (nf_move)wanted.value)) {
            turn_play(self, (nf_move)wanted.value);
        }
        return true;
    case PLAY_NEXT_LEVEL:
        profile_set_level(player, player->kind, LEVEL_OF_COMPUTER, (nf_level)wanted.value);
        turns_start_anew(player, app_ids(self));
        return true;
    case PLAY_FIRST_LESSON:
        ((play *)state)->offers_lesson = false;
        lesson_open(self, player->kind, 0);
        return true;
    case PLAY_STEP_COMPUTER_SIDE:
        practice_set_computer(player, choice == 0 ? NF_NOBODY
                                                  : profile_side_of(player, (colour)(choice - 1)));
        return true;
    case PLAY_EARLIER_PRACTICE:
        practice_swap(player);
        return true;
    case PLAY_LEAVE_PRACTICE:
        profile_set_opponent(player, player->own_opponent);
        return true;
    default:
        return turn_perform(self, wanted);
    }
}

static void computer_side_field(canvas *surface, column *flow)
{
    static const phrase_id sides[] = {SAY_NOBODY, SAY_RED, SAY_WHITE};
    static const phrase_id uncaptioned[] = {SAY_NO_COMPUTER, SAY_PLAYS_RED, SAY_PLAYS_WHITE};
    const int32_t choice = computer_choice(surface->view->player);
    widget_caption(surface, flow, words(SAY_COMPUTER_PLAYS));
    widget_stepper(surface, flow, words(surface->compact ? uncaptioned[choice] : sides[choice]),
                   action_of(PLAY_STEP_COMPUTER_SIDE));
}

static void draw_fields(canvas *surface, column *flow)
{
    const seating *row = profile_seating(surface->view->player);
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    if (row->engines == NO_ENGINE) {
        panel_setting(surface, flow, row->starter);
        return;
    }
    column level = *flow;
    if (row->engines == ONE_ENGINE_OR_NONE) {
        column left = column_half(flow, gap, canvas_size(surface, NARROWEST_STEPPER));
        computer_side_field(surface, &left);
        level = column_rest(flow, &left, gap);
    }
    panel_level(surface, &level, words(SAY_LEVEL), row->levels[RED]);
    flow->y = level.y;
}

static void draw_actions(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const button new_game = {SAY_NEW_GAME, action_of(ACTION_NEW_GAME),
                             game_is_over(profile_game(player))};
    const button moves[] = {
        panel_or_review(player, SAY_HINT, ACTION_HINT),
        {SAY_UNDO, action_of(ACTION_UNDO), false},
        {SAY_REDO, action_of(ACTION_REDO), false},
    };
    const button games[] = {new_game, {SAY_EARLIER_GAME, action_of(PLAY_EARLIER_PRACTICE), false}};
    const button leave = {SAY_BACK_TO_MY_GAME, action_of(PLAY_LEAVE_PRACTICE), false};
    const bool practising = profile_seating(player)->starts_anywhere;
    widget_buttons(surface, flow, moves, COUNT_OF(moves));
    widget_buttons(surface, flow, games, practising ? 2 : 1);
    if (practising) {
        widget_buttons(surface, flow, &leave, 1);
    }
}

static void draw(const void *state, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const bool over = game_is_over(profile_game(player));
    const nf_level next =
        (nf_level)smaller((int32_t)profile_shelf(player)->levels[LEVEL_OF_COMPUTER] + 1, NF_MASTER);
    const sentence title = WORDS(SAY_TRY_NEXT_LEVEL, name_of_level(next));
    panel_parts parts = {.fields = draw_fields, .actions = draw_actions};
    if (((const play *)state)->offers_lesson) {
        parts.suggestion = (entry){words(SAY_NEW_TO_ULTIMATE), words(SAY_TAKE_FIRST_LESSON),
                                   action_of(PLAY_FIRST_LESSON), false};
    } else if (over && profile_suggests_next_level(player)) {
        parts.suggestion = (entry){title.text, words(SAY_WINS_IN_A_ROW),
                                   action_with(PLAY_NEXT_LEVEL, (int32_t)next), false};
    }
    panel_draw(surface, area, &parts);
}

static const key_binding keys[] = {
    KEYS_THAT_STEP,
    KEYS_FOR_A_HINT,
    {'n', CONTROL, .action.kind = ACTION_NEW_GAME},
    {'r', CONTROL, .action.kind = ACTION_REVIEW},
    {0},
};

const screen play_screen = {
    .state_size = sizeof(play),
    .keys = keys,
    .draw = draw,
    .board = turn_board,
    .summary = status_summary,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = due,
    .advance = advance,
};

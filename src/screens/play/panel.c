/* The panel beside a game that is under way. */
#include "screens/play/state.h"

#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "ui/kit/names.h"
#include "ui/panel/move_list.h"
#include "ui/panel/stage.h"
#include "words/coach.h"

bool play_is_looking_back(const play *playing, const profile *player)
{
    const game *current = profile_game(player);
    return playing->is_looking && playing->looked_at.id == current->id &&
           playing->looked_at.length == current->shown;
}

board_scene play_scene(const void *state, const view *shown)
{
    const play *playing = state;
    board_scene scene = scene_of_profile(shown->player);
    if (play_is_looking_back(playing, shown->player)) {
        scene = scene_of(&playing->looked_at);
        scene.awaits_person = false;
        scene.copies_whole_line = true;
    } else if (guard_objects(&playing->guard, shown->player)) {
        scene = guard_scene(&playing->guard, shown->player);
    } else if (hint_line_on_show(playing, shown->player) != NULL) {
        scene = scene_of_steps(profile_game(shown->player), &playing->hint_line);
    }
    return scene;
}

sentence play_title(const play *playing, const view *shown)
{
    const game *current = profile_game(shown->player);
    const seat mover = game_seat_to_move(current);
    if (play_is_looking_back(playing, shown->player)) {
        return words_whole(SAY_LOOKING_BACK);
    }
    if (guard_objects(&playing->guard, shown->player)) {
        return words_whole(SAY_GUARD_TITLE);
    }
    const sentence peoples = people_title(shown);
    if (peoples.text[0] != '\0' || mover.kind != SEAT_PERSON) {
        return peoples.text[0] != '\0' ? peoples : words_whole(SAY_THINKING);
    }
    return game_lone_person(profile_game(shown->player)) != NF_NOBODY
               ? words_whole(SAY_YOUR_MOVE)
               : WORDS(SAY_TO_MOVE, name_of_seat(current, game_mover_at(current, current->shown)));
}

sentence play_instruction(const play *playing, const view *shown)
{
    const board_scene scene = play_scene(playing, shown);
    const uint32_t target = nf_position_target(&scene.position);
    if (play_is_looking_back(playing, shown->player) && scene.line.shown == 0) {
        return words_whole(SAY_LOOKING_AT_THE_START);
    }
    if (play_is_looking_back(playing, shown->player)) {
        const sentence number = words_number(name_move_number(&scene.line, scene.line.shown - 1u));
        const nf_move_name name = nf_move_write(game_last_move(&scene.line));
        return WORDS(SAY_ABOUT_LOOKING_BACK, number.text, name.text);
    }
    if (scene.is_step) {
        return guard_objects(&playing->guard, shown->player)
                   ? guard_offer(&playing->guard, shown->player)
                   : words_whole(SAY_ONLY_A_PREVIEW);
    }
    const sentence peoples = people_line(shown);
    if (peoples.text[0] != '\0' || !scene.awaits_person) {
        return peoples.text[0] != '\0' ? peoples : status_of_mover(shown->player);
    }
    if (shown->marks.hint_wanted || shown->marks.zoomed) {
        return words_whole(shown->marks.hint_wanted ? SAY_LOOKING_FOR_HINT : SAY_TAP_A_SQUARE);
    }
    if (!variant_at(&scene.position).nested) {
        return words_whole(SAY_THREE_IN_A_ROW);
    }
    if (target != NF_ANY_BOARD) {
        return WORDS(SAY_PLAY_IN_BOARD, words_board(target));
    }
    return words_whole(is_empty_board(&scene.position) ? SAY_START_ANYWHERE : SAY_PLAY_ANYWHERE);
}

static sentence games_so_far(const profile *player, bool alone)
{
    const variant_data *kept = profile_variant(player);
    const scoreline figures = status_score(player);
    if (scoreline_games(&figures) > 0) {
        return alone ? name_of_score(&figures)
                     : name_of_pairs_score(profile_game(player), &figures);
    }
    if (record_games(&kept->record) + scoreline_games(&kept->record.rows[FRIENDS_ROW]) == 0) {
        return words_whole(SAY_NO_GAMES_YET);
    }
    return alone ? WORDS(SAY_FIRST_GAME_AGAINST,
                         name_of_level(game_rival(profile_game(player)).level))
                 : words_whole(SAY_FIRST_GAME_WITH_FRIEND);
}

static void draw_record(canvas *surface, rect line, const profile *player)
{
    const bool alone = profile_rules(player)->counts == COUNTS_FOR_LEVEL;
    const uint32_t streak = profile_variant(player)->record.streak;
    const text_style style = text_caption(surface);
    const sentence games = games_so_far(player, alone);
    const sentence count = words_number(streak);
    const sentence run = WORDS(SAY_STREAK_IS, count.text);
    const int32_t width = text_width(surface, style.font, run.text);
    canvas_narrate(surface, games.text);
    if (alone && streak > 0) {
        canvas_narrate(surface, run.text);
    }
    if (alone && streak > 0 &&
        text_width(surface, style.font, games.text) + width + line.height < line.width) {
        text_right(surface, rect_cut_right(&line, width), style, run.text);
    }
    if (text_width(surface, style.font, games.text) <= line.width) {
        text_line(surface, line, style, games.text);
    }
}

void play_draw_panel(const play *playing, canvas *surface, rect area)
{
    const view *shown = surface->view;
    const profile *player = shown->player;
    const board_scene scene = play_scene(playing, shown);
    const bool looking = play_is_looking_back(playing, player);
    const button back =
        looking ? (button){words(SAY_BACK_TO_THE_GAME), action_of(PLAY_STOP_LOOKING), .lit = true}
                : (button){words(SAY_BACK_TO_MY_GAME), .action = action_of(PLAY_LEAVE_PRACTICE)};
    button tools[MOST_PEOPLES_TOOLS] = {
        {words(SAY_UNDO), action_of(ACTION_UNDO), .icon = ICON_UNDO},
        {words(SAY_REDO), action_of(ACTION_REDO), .icon = ICON_REDO},
        {words(SAY_HINT), action_of(ACTION_HINT), .icon = ICON_HINT},
        {words(SAY_NEW_GAME_TOOL), action_of(ACTION_NEW_GAME), .icon = ICON_NEW},
        MORE_TOOL,
    };
    const sentence title = play_title(playing, shown);
    const sentence instruction = play_instruction(playing, shown);
    const bool coach_first =
        scene.is_step || (stage_is_cramped(surface) &&
                          (shown->marks.hint.move != NF_NO_MOVE || people_have_a_card(shown)));
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){&back, looking || !profile_rules(player)->is_own, tools,
                                         people_tools(shown, tools, COUNT_OF(tools))});
    stage_status(surface, &set.first, title.text, instruction.text);
    if (coach_first) {
        hint_draw(playing, surface, &set.first, &scene);
    }
    status_draw_players(surface, &set.first, PLAY_OPPONENT);

    column *flow = stage_second_column(surface, &set);
    rating_draw(surface, flow);
    if (!coach_first) {
        hint_draw(playing, surface, flow, &scene);
    }
    const bool has_today =
        today_is_on_show(player) && !scene.is_step && shown->marks.hint.move == NF_NO_MOVE;
    if (has_today) {
        today_draw(surface, flow);
    }
    game line = *profile_game(player);
    const int32_t height = canvas_size(surface, 24);
    const bool has_record =
        status_has_score(player) && set.bottom - flow->y >= (line.shown > 0 ? 3 : 1) * height;
    line.length = line.shown;
    if (!has_today) {
        move_list_draw(surface, flow, set.bottom - (has_record ? height : 0),
                       &(move_list){&line, 1, 0, smaller(scene.line.shown, line.shown), NULL});
    }
    if (has_record) {
        draw_record(surface, (rect){flow->x, set.bottom - height, flow->width, height}, player);
    }
    stage_end(surface, &set);
}

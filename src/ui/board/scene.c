#include "ui/board/scene.h"

#include <string.h>

board_scene scene_of(const game *line)
{
    board_scene scene = {.line = *line, .position = game_position(line), .better = NF_NO_MOVE};
    scene.awaits_person = nf_position_result(&scene.position) == NF_UNFINISHED;
    return scene;
}

board_scene scene_of_profile(const profile *player)
{
    board_scene scene = scene_of(profile_game(player));
    scene.awaits_person &=
        game_seat_to_move(&scene.line).kind == SEAT_PERSON && !game_is_over(&scene.line);
    return scene;
}

board_scene scene_of_steps(const game *before, const shown_line *line)
{
    game played = *before;
    played.resigned = NF_NOBODY;
    for (uint32_t index = 0; index < line->shown; index++) {
        game_play(&played, line->list.steps[index].move);
    }
    board_scene scene = scene_of(&played);
    scene.awaits_person = false;
    scene.is_step = true;
    scene.chalk = line->list.steps[line->shown - 1].marks;
    return scene;
}

coach_step scene_last_step(const game *line, uint32_t back)
{
    const uint32_t index = line->shown - 1u - back;
    const nf_position before = game_position_after(line, index);
    return step_of(&before, line->moves[index]);
}

chalk_marks scene_chalk(const board_scene *scene, const board_marks *marks)
{
    static const uint8_t no_twos[BOARD_COUNT];
    chalk_marks chalk = marks->hint.move != NF_NO_MOVE ? marks->hint.marks : scene->chalk;
    if (!scene->is_step) {
        memset(chalk.crosses, 0, sizeof chalk.crosses);
        chalk.boards = memcmp(chalk.twos, no_twos, sizeof no_twos) == 0 ? chalk.boards : 0;
    }
    return game_is_over(&scene->line) && !scene->is_step ? (chalk_marks){0} : chalk;
}

audience audience_of(const game *line)
{
    return (audience){game_colour(line, NF_FIRST) == WHITE,
                      game_lone_person(line),
                      {line->seats[NF_FIRST].name.text, line->seats[NF_SECOND].name.text}};
}

colour scene_mover(const board_scene *scene)
{
    return game_colour(&scene->line, nf_position_mover(&scene->position));
}

uint8_t scene_piece_at(const board_scene *scene, nf_move square)
{
    if (scene->loose != NULL) {
        return scene->loose->squares[square];
    }
    const nf_side side = nf_position_piece(&scene->position, square);
    return side == NF_NOBODY ? NO_PIECE : (uint8_t)game_colour(&scene->line, side);
}

#include "ui/board/scene.h"

enum { USUAL_GHOSTS = 3 };

board_scene scene_of(const game *line, bool persons_turn)
{
    board_scene scene = {.line = *line, .position = game_position(line), .better = NF_NO_MOVE};
    scene.awaits_person = persons_turn && nf_position_result(&scene.position) == NF_UNFINISHED;
    return scene;
}

board_scene scene_of_profile(const profile *player)
{
    board_scene scene = scene_of(profile_game(player), !profile_seat_to_move(player).is_engine);
    scene.line.starter = profile_seat(player, NF_FIRST).colour;
    return scene;
}

/* The line stops at the reply that the sentence names. */
static uint32_t moves_to_show(const move_reason *fault)
{
    for (uint32_t index = 1; index < fault->line.length; index++) {
        if (fault->line.moves[index] == fault->reply) {
            return index;
        }
    }
    return USUAL_GHOSTS;
}

void scene_explain(board_scene *scene, const move_judgement *judged)
{
    const move_line *line = &judged->played.line;
    const uint32_t last = grade_is_good(judged->grade) ? 0 : moves_to_show(&judged->played);
    scene->chalk = judged->played.marks;
    scene->badge = judged->grade;
    for (uint32_t index = 1; index < line->length && index <= last; index++) {
        scene->ahead.moves[scene->ahead.length++] = line->moves[index];
    }
}

audience scene_audience(const board_scene *scene)
{
    const nf_side computer = scene->line.computer;
    return (audience){scene->line.starter == WHITE,
                      computer == NF_NOBODY ? NF_NOBODY : other_side(computer)};
}

colour scene_mover(const board_scene *scene)
{
    return colour_of_side(scene->line.starter, nf_position_mover(&scene->position));
}

uint8_t scene_piece_at(const board_scene *scene, nf_move square)
{
    if (scene->loose != NULL) {
        return scene->loose->squares[square];
    }
    const nf_side side = nf_position_piece(&scene->position, square);
    return side == NF_NOBODY ? NO_PIECE : (uint8_t)colour_of_side(scene->line.starter, side);
}

#include "ui/board/scene.h"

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

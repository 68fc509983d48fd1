#include "ui/board/scene.h"

enum { USUAL_GHOSTS = 3 };

board_scene scene_of(const game *line)
{
    board_scene scene = {.line = *line, .position = game_position(line), .better = NF_NO_MOVE};
    scene.awaits_person = nf_position_result(&scene.position) == NF_UNFINISHED;
    return scene;
}

board_scene scene_of_profile(const profile *player)
{
    board_scene scene = scene_of(profile_game(player));
    scene.awaits_person &= game_seat_to_move(&scene.line).kind == SEAT_PERSON;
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

audience audience_of(const game *line)
{
    return (audience){game_colour(line, NF_FIRST) == WHITE, game_lone_person(line)};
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

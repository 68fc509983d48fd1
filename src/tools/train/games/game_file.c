/* A game is a byte for its length, then three for each turn: the move, with the top bit set if it
 * was random, and the chance, low byte first. */
#include "tools/train/games/game_file.h"

enum { TURN_BYTES = 3, RANDOM_BIT = 0x80 };

void game_file_write(FILE *file, const training_game *game)
{
    (void)fputc((int)game->count, file);
    for (const training_turn *turn = game->turns; turn < game->turns + game->count; turn++) {
        const uint8_t bytes[TURN_BYTES] = {
            (uint8_t)(turn->move | (turn->at_random ? RANDOM_BIT : 0)), (uint8_t)turn->chance,
            (uint8_t)(turn->chance >> 8)};
        (void)fwrite(bytes, 1, sizeof bytes, file);
    }
}

read_status game_file_read(FILE *file, training_game *game)
{
    const int length = fgetc(file);
    if (length == EOF) {
        return ferror(file) ? READ_DAMAGED : READ_END;
    }
    uint8_t bytes[NF_MAX_MOVES][TURN_BYTES];
    game->count = (uint32_t)length;
    if (length > NF_MAX_MOVES || fread(bytes, TURN_BYTES, game->count, file) != game->count) {
        return READ_DAMAGED;
    }
    nf_position position = nf_position_start(NF_ULTIMATE);
    for (uint32_t i = 0; i < game->count; i++) {
        game->turns[i] = (training_turn){
            .move = bytes[i][0] & (RANDOM_BIT - 1),
            .at_random = bytes[i][0] >= RANDOM_BIT,
            .chance = (uint16_t)(bytes[i][1] | bytes[i][2] << 8),
        };
        if (nf_position_play(&position, game->turns[i].move) != NF_OK) {
            return READ_DAMAGED;
        }
    }
    return nf_position_result(&position) == NF_UNFINISHED ? READ_DAMAGED : READ_DONE;
}

#include "store/old_saves.h"

#include "base/common.h"
#include "store/save/save.h"

#include <string.h>

static cJSON *member_of(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* A member that the old version lacks is passed over. */
static void move(cJSON *from, const char *old_key, cJSON *to, const char *new_key)
{
    cJSON_AddItemToObject(to, new_key, cJSON_DetachItemFromObjectCaseSensitive(from, old_key));
}

static void add_seat(cJSON *seats, const char *colour_name, bool is_engine)
{
    cJSON *one = cJSON_CreateObject();
    cJSON_AddStringToObject(one, "colour", colour_name);
    cJSON_AddStringToObject(one, "kind", is_engine ? "engine" : "person");
    cJSON_AddItemToArray(seats, one);
}

/* Against the computer a setting gave the colours, and "starter" was unused. What the rest of a
 * stake becomes is asserted in version_2.c. */
static void move_game(cJSON *played, const char *against, bool plays_red)
{
    const char *computer = member_of(played, "computer")->valuestring;
    const bool is_watched = strcmp(against, "watch") == 0;
    const bool red_starts = strcmp(against, "computer") == 0
                                ? plays_red == (strcmp(computer, "second") == 0)
                                : strcmp(member_of(played, "starter")->valuestring, "red") == 0;
    cJSON *seats = cJSON_AddArrayToObject(played, "seats");
    add_seat(seats, red_starts ? "red" : "white", is_watched || strcmp(computer, "first") == 0);
    add_seat(seats, red_starts ? "white" : "red", is_watched || strcmp(computer, "second") == 0);
    move(member_of(played, "stake"), "even_rating", played, "even_rating");
    move(member_of(played, "stake"), "change", played, "rating_change");
    cJSON_DeleteItemFromObject(played, "starter");
    cJSON_DeleteItemFromObject(played, "computer");
    cJSON_DeleteItemFromObject(played, "stake");
}

static void move_board(cJSON *board, bool plays_red)
{
    cJSON *aside = cJSON_AddArrayToObject(board, "set_aside");
    cJSON *previous = member_of(board, "previous");
    move_game(member_of(board, "current"), board->string, plays_red);
    if (cJSON_IsObject(previous)) {
        move_game(previous, board->string, plays_red);
        cJSON_AddItemToArray(aside, cJSON_Duplicate(previous, true));
    }
    cJSON_AddNumberToObject(board, "earlier", cJSON_GetArraySize(aside));
    cJSON_DeleteItemFromObject(board, "previous");
}

void move_to_todays_layout(cJSON *old_save)
{
    static const char *const OF_A_GAME[] = {"streak", "best_streak", "level_streak", "record",
                                            "friend_score"};
    static const char *const OF_THE_ROOT[] = {"counted_ids", "game_numbers", "rating"};
    const bool plays_red =
        strcmp(member_of(member_of(old_save, "settings"), "colour")->valuestring, "red") == 0;
    cJSON *totals = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(old_save, "balances"), totals);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        cJSON *variant = member_of(old_save, nf_game_name(kind));
        cJSON *figures = cJSON_AddObjectToObject(totals, nf_game_name(kind));
        for (size_t index = 0; index < COUNT_OF(OF_A_GAME); index++) {
            move(variant, OF_A_GAME[index], figures, OF_A_GAME[index]);
        }
        for (cJSON *board = member_of(variant, "games")->child; board != NULL;
             board = board->next) {
            move_board(board, plays_red);
        }
    }
    for (size_t index = 0; index < COUNT_OF(OF_THE_ROOT); index++) {
        move(old_save, OF_THE_ROOT[index], totals, OF_THE_ROOT[index]);
    }
    cJSON_DeleteItemFromObject(member_of(totals, "game_numbers"), "next");
    cJSON_DeleteItemFromObject(member_of(totals, "game_numbers"), "home");

    /* The status still shows these two of version 1. */
    cJSON_DeleteItemFromObject(member_of(old_save, "progress"), "last_daily");
    cJSON_DeleteItemFromObject(member_of(old_save, "progress"), "daily_streak");
}

void lower_first_deviation(cJSON *value)
{
    const cJSON *games = member_of(value, "games");
    if (member_of(value, "deviation") != NULL && games->valueint == 0) {
        cJSON_SetNumberHelper(member_of(value, "deviation"), FIRST_DEVIATION);
    }
    for (cJSON *part = value->child; part != NULL; part = part->next) {
        lower_first_deviation(part);
    }
}

char *save_write_with_balance(const profile *player)
{
    balance blank = {.rating.latest = rating_new()};
    profile borrowed = *player;
    if (borrowed.results.balance_count == 0) {
        borrowed.results.balances = &blank;
        borrowed.results.balance_count = 1;
    }
    return save_write(&borrowed);
}

#include "store/disk/changes.h"

#include "store/careers.h"
#include "store/disk/history.h"
#include "store/scratch.h"

enum { ARCHIVED = 300, ROOM_LEFT_IN_THE_SAVE = 190 };

static profile before;
static profile sent;
static profile halfway;
static profile after;
static file_content old_save;

static bool is_game_end(change what)
{
    return what == GAME_END || what == GAME_END_ON_THE_SECOND_COPY;
}

static void prepare_migration(void)
{
    if (old_save.bytes == NULL) {
        EXPECT(file_read(KEPT_FILES "/version-2/rated/save.json", &old_save).status == STORE_OK);
    }
    scratch_write_text("save.json", old_save.bytes);
    scratch_write_text("backup.json", old_save.bytes);
    EXPECT(folder_peek(scratch_folder(), &before).outcome == LOADED_SAVE);
}

/* The save is left full, so that one more result needs a new archive. */
static void prepare_archive(void)
{
    before = veteran(ARCHIVED);
    scratch_save(&before);
    add_career(&before, ROOM_LEFT_IN_THE_SAVE);
    play_moves(&before, "a1 a2 b1 b2");
    scratch_save(&before);
}

static void advance(change what, profile *player)
{
    if (!is_game_end(what)) {
        read_in(player, &sent);
    } else if (!game_is_over(profile_game(player))) {
        play_moves(player, "c1");
    }
}

static void reset(profile *player)
{
    results_clear(&player->results, NF_ULTIMATE);
    profile_recount(player);
}

void change_prepare(change what)
{
    scratch_clear();
    profile_free(&before);
    profile_free(&sent);
    (what == MIGRATION ? prepare_migration : prepare_archive)();
    if (what == GAME_END_ON_THE_SECOND_COPY) {
        scratch_write_text("results.bin", "damaged");
    }
    sent = copy_of(&before);
    add_career(&sent, ARCHIVED);
    assign(&halfway, &before);
    advance(what, &halfway);
    assign(&after, &halfway);
    if (what == IMPORT_AND_RESET) {
        reset(&after);
    }
}

static bool make_in(data_folder *folder, change what, profile *player)
{
    const bool keeps_way_back = what == IMPORT && same_profile(player, &before);
    if (keeps_way_back && folder_keep_way_back(folder, player).status != STORE_OK) {
        return false;
    }
    games_finished = 0;
    advance(what, player);
    if (games_finished > 0 && folder_keep_game(folder, &last_finished).status != STORE_OK) {
        return false;
    }
    if (what == IMPORT_AND_RESET) {
        folder_save(folder, player); /* the next save makes up for a failure here */
        reset(player);
    }
    return folder_save(folder, player).status == STORE_OK;
}

bool change_make(change what)
{
    OWNED profile player = {0};
    load_report report;
    data_folder *folder = folder_open(scratch_folder(), &player, &report);
    const bool is_made = folder != NULL && make_in(folder, what, &player);
    folder_close(folder);
    return is_made;
}

static bool opens_at_some_stage(load_outcome expected)
{
    OWNED profile found = {0};
    return folder_peek(scratch_folder(), &found).outcome == expected &&
           (same_profile(&found, &before) || same_profile(&found, &halfway) ||
            same_profile(&found, &after));
}

static bool backup_opens(void)
{
    char *save = strdup(scratch_read("save.json"));
    scratch_write_text("save.json", "damaged");
    const bool opens = opens_at_some_stage(LOADED_BACKUP);
    scratch_write_text("save.json", save);
    free(save);
    return opens;
}

void change_check(change what, bool was_completed)
{
    EXPECT(was_completed ? scratch_holds(&after) : opens_at_some_stage(LOADED_SAVE));
    /* A backup that missed one new archive has to give up its copy to the second. */
    EXPECT(what == IMPORT_AND_RESET || backup_opens());
    EXPECT(change_make(what) && scratch_holds(&after) && backup_opens());
    if (is_game_end(what)) {
        past_games list;
        EXPECT(history_read(scratch_folder(), &list).status == STORE_OK);
        EXPECT(list.counts[NF_CLASSIC] == 1);
        past_games_free(&list);
    } else if (what == IMPORT) {
        EXPECT(scratch_file_holds("before-import.json", &before));
        EXPECT(*scratch_read("before-import-1.json") == '\0');
    } else if (what == MIGRATION) {
        EXPECT(strcmp(scratch_read("before-upgrade.json"), old_save.bytes) == 0);
        EXPECT(*scratch_read("before-upgrade-1.json") == '\0');
    }
}

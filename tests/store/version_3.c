/* The files in version-3/ are one player's save and code in that format, and are never regenerated.
 *
 * Two fields that change places survive a round trip, as version_2.c explains. The save names its
 * fields, so the code is compared with it. Both pack their results alike, so those stand here. */
#include "coach/review/skills.h"
#include "store/code/code.h"
#include "store/save/save.h"
#include "store/scratch.h"

enum { IN_SAVE, IN_CODE, FORMATS };

/* No two fields agree in all of them. */
static const result_entry RESULTS[] = {
    {0x1f74fad50a119606, 1, 20000, .kind = NF_CLASSIC, .row = NF_HARD, .recorded = COUNTED_DRAWN,
     .hints = 3},
    {0xa1a2a3a4a5a6, 2, 20003, .rating = 1234, .kind = NF_ULTIMATE, .row = LEVEL_EVEN,
     .recorded = COUNTED_LOST, .rated = COUNTED_LOST, .resigned = true},
    {0xb1b2b3b4b5b6, 7, 19000, .rating = 987, .kind = NF_ULTIMATE, .row = NF_MEDIUM,
     .recorded = COUNTED_WON, .rated = COUNTED_LOST, .cleared = true},
    {0xc1c2c3c4c5c6, 8, 20004, .names = {0x11111111, 0x22222222}, .kind = NF_CLASSIC,
     .row = FRIENDS_ROW, .recorded = COUNTED_WON},
    {0xd1d2d3d4d5d6, 9, 19001, .names = {0x22222222, 0}, .kind = NF_ULTIMATE, .row = FRIENDS_ROW,
     .recorded = COUNTED_LOST},
};

static profile kept(int format)
{
    const char *path = format == IN_SAVE ? KEPT_FILES "/version-3/veteran/save.json"
                                         : KEPT_FILES "/version-3/veteran/code.txt";
    file_content file;
    ck_assert_int_eq(file_read(path, &file).status, STORE_OK);
    profile player = {0};
    ck_assert_int_eq(
        (format == IN_SAVE ? save_read : code_read)(file.bytes, file.length, &player).status,
        STORE_OK);
    free(file.bytes);
    return player;
}

TEST(a_code_of_version_3_brings_all_that_the_save_beside_it_would)
{
    OWNED profile empty = new_player();
    char *texts[FORMATS];
    for (int format = IN_SAVE; format < FORMATS; format++) {
        OWNED profile incoming = kept(format);
        OWNED profile merged = copy_of(&empty);
        read_in(&merged, &incoming);
        texts[format] = save_write(&merged);
    }
    ck_assert(strcmp(texts[IN_SAVE], texts[IN_CODE]) == 0);
    free(texts[IN_SAVE]);
    free(texts[IN_CODE]);
}

TEST_EACH(the_results_of_version_3_mean_what_they_meant, FORMATS)
{
    OWNED profile player = kept(_i);
    ck_assert_uint_eq(player.results.count, COUNT_OF(RESULTS));
    for (size_t index = 0; index < COUNT_OF(RESULTS); index++) {
        const result_entry *read = &player.results.entries[index];
        const result_entry *meant = &RESULTS[index];
        ck_assert(read->id == meant->id && read->counter == meant->counter &&
                  read->day == meant->day);
        ck_assert(read->kind == meant->kind && read->row == meant->row &&
                  read->rating == meant->rating);
        ck_assert(read->recorded == meant->recorded && read->rated == meant->rated);
        ck_assert(read->hints == meant->hints && read->resigned == meant->resigned &&
                  read->cleared == meant->cleared);
        ck_assert_mem_eq(read->names, meant->names, sizeof read->names);
    }
}

/* Each has the length of "Kim": a zero-width joiner, a soft hyphen and a control character. */
static const char *const HIDDEN_IN_A_NAME[] = {"\u200d", "K\u00ad", "K\001m"};

TEST_EACH(a_character_that_cannot_be_seen_never_becomes_part_of_a_name, COUNT_OF(HIDDEN_IN_A_NAME))
{
    OWNED profile player = kept(IN_SAVE);
    char *text = save_write(&player);
    memcpy(strstr(text, "Kim"), HIDDEN_IN_A_NAME[_i], strlen("Kim"));
    OWNED profile read = {0};
    const store_error error = save_read(text, strlen(text), &read);
    ck_assert_int_eq(error.status, STORE_SAVE_DAMAGED);
    ck_assert_ptr_nonnull(strstr(error.detail, "seats.name"));
    free(text);
}

TEST(the_skills_in_a_save_of_version_3_keep_their_places)
{
    static const skill_kind AS_SAVED[] = {SKILL_KEEPS_BOARDS, SKILL_KEEPS_CHOICE, SKILL_USES_CHOICE,
                                          SKILL_FINISHES};
    OWNED profile player = kept(IN_SAVE);
    const recent_form form = recent_sum_up(&player.variants[NF_ULTIMATE].recent);
    for (uint32_t place = 0; place < COUNT_OF(AS_SAVED); place++) {
        ck_assert_uint_eq(form.taken[AS_SAVED[place]], 1 + place);
        ck_assert_uint_eq(form.chances[AS_SAVED[place]], 5 + place);
    }
}

#include "app/table.h"
#include "screens/help/help_content.h"

TEST_EACH(every_picture_in_help_is_legal, TOPIC_COUNT)
{
    const help_page *page = &help_pages[_i];
    ck_assert_int_gt(page->block_count, 0);
    for (size_t index = 0; index < page->block_count; index++) {
        const help_picture *picture = &page->blocks[index].picture;
        board_scene scene;
        board_marks marks;
        ck_assert_msg(picture->text == NULL || help_picture_stage(picture, &scene, &marks), "%s",
                      words(page->blocks[index].heading));
    }
}

TEST(help_has_a_measured_row_for_each_level)
{
    ck_assert_int_eq(calibration_classic.row_count, nf_level_strongest(NF_CLASSIC) + 1);
    ck_assert_int_eq(calibration_ultimate.row_count, nf_level_strongest(NF_ULTIMATE));
    table *desk = table_open(1);
    table_key(desk, KEY_F1);
    table_press(desk, action_with(HELP_TOPIC, TOPIC_COMPUTER));
    assert_shows(desk, "What leaves this device");
    table_key(desk, KEY_END);
    assert_shows(desk, calibration_ultimate.rows[0].figures[3]);
    table_close(desk);
}

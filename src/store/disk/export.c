#include "store/disk/export.h"

#include "base/calendar.h"
#include "store/code/code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static store_error export_file(const data_folder *folder, const char *stem, const char *ending,
                               const file_content *content, file_path *written)
{
    file_path place;
    store_error error = file_place(PLACE_OF_DOCUMENTS, &place);
    if (error.status == STORE_OK) {
        error = file_add(place.text, stem, ending, content, written);
    }
    if (error.status != STORE_OK && file_place(PLACE_OF_HOME, &place).status == STORE_OK) {
        error = file_add(place.text, stem, ending, content, written);
    }
    if (error.status != STORE_OK && folder != NULL) {
        error = file_add(folder_path(folder), stem, ending, content, written);
    }
    return error;
}

store_error export_code(const data_folder *folder, const profile *player, file_path *written)
{
    file_content line = {0};
    store_error error = code_write(player, &line.bytes);
    if (error.status == STORE_OK) {
        line.length = strlen(line.bytes);
        line.bytes[line.length++] = '\n'; /* in place of the NUL */
        error = export_file(folder, "ninefold-code", ".txt", &line, written);
    }
    free(line.bytes);
    return error;
}

store_error export_game(const data_folder *folder, const char *text, uint32_t day,
                        file_path *written)
{
    char copy[NF_TRANSCRIPT_SIZE];
    char stem[sizeof "game-" + sizeof(calendar_date)];
    const calendar_date date = nf_calendar_write(day);
    (void)snprintf(copy, sizeof copy, "%s", text);
    (void)snprintf(stem, sizeof stem, "game-%s", date.text);
    return export_file(folder, stem, ".ninefold", &(file_content){copy, strlen(copy)}, written);
}

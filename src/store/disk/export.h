/* Files for the player to take away. Each goes to the Documents folder, or else to the home folder,
 * or else to the data folder, which may be NULL, under a name that overwrites nothing. */
#ifndef STORE_DISK_EXPORT_H
#define STORE_DISK_EXPORT_H

#include "store/disk/folder.h"

store_error export_code(const data_folder *folder, const profile *player, file_path *written);

/* `text` is as nf_transcript_write wrote it. The file is named after the day. */
store_error export_game(const data_folder *folder, const char *text, uint32_t day,
                        file_path *written);

#endif

#include "app/transfer/problems.h"

#include <errno.h>
#include <string.h>

/* The usual ones are in the catalogue, so that they are translated. */
static sentence problem_of_system(int number)
{
    const phrase_id known = number == ENOSPC   ? SAY_DISK_FULL
                            : number == EACCES ? SAY_NO_PERMISSION
                            : number == EROFS  ? SAY_READ_ONLY
                            : number == ENOENT ? SAY_NO_SUCH_FILE
                                               : SAY_SYSTEM_SAYS;
    return WORDS(known, strerror(number));
}

sentence problem_of_store(const store_error *error)
{
    static const phrase_id phrases[] = {
        [STORE_OK] = SAY_NOTHING,
        [STORE_TOO_LARGE] = SAY_TOO_LARGE,
        [STORE_NOT_A_FILE] = SAY_NOT_A_FILE,
        [STORE_NO_HOME] = SAY_NO_HOME,
        [STORE_IN_USE] = SAY_ALREADY_OPEN,
        [STORE_LOCK_LOST] = SAY_LOCK_LOST,
        [STORE_SAVE_REPLACED] = SAY_SAVE_REPLACED,
        [STORE_BROKEN_LINK] = SAY_BROKEN_LINK,
        [STORE_SAVE_DAMAGED] = SAY_SAVE_DAMAGED,
        [STORE_SAVE_NEWER] = SAY_SAVE_NEWER,
        [STORE_ARCHIVE_MISSING] = SAY_ARCHIVE_MISSING,
        [STORE_TOO_MANY_GAMES] = SAY_TOO_MANY_GAMES,
        [STORE_CODE_MISSING] = SAY_CODE_MISSING,
        [STORE_CODE_DAMAGED] = SAY_CODE_DAMAGED,
        [STORE_CODE_CUT] = SAY_CODE_CUT,
        [STORE_CODE_NEWER] = SAY_CODE_NEWER,
        [STORE_CODE_SEVERAL] = SAY_CODE_SEVERAL,
    };
    if (is_displacement(error) && error->detail[0] != '\0') {
        return WORDS(SAY_KEPT_ASIDE, words(phrases[error->status]), error->detail);
    }
    return error->status == STORE_SYSTEM ? problem_of_system(error->system_error)
                                         : WORDS(phrases[error->status], error->detail);
}

sentence problem_of_writing(const store_error *error)
{
    const sentence cause =
        error->system_error == EACCES ? words_whole(SAY_NO_WRITING) : problem_of_store(error);
    if (is_displacement(error)) {
        return WORDS(SAY_SAVE_DISPLACED, cause.text);
    }
    return error->status == STORE_OK ? cause : WORDS(SAY_SAVE_FAILED, cause.text);
}

sentence problem_of_save(const load_report *report)
{
    const sentence cause = problem_of_store(&report->cause);
    if (report->cause.status == STORE_SYSTEM && report->outcome == LOADED_BACKUP) {
        return words_whole(SAY_SAVE_MISSING);
    }
    if (report->outcome == LOAD_NO_FOLDER) {
        return WORDS(SAY_NO_FOLDER, cause.text);
    }
    switch (report->cause.status) {
    case STORE_BROKEN_LINK:
    case STORE_SYSTEM:
    case STORE_NOT_A_FILE:
    case STORE_TOO_LARGE:
        return WORDS(SAY_SAVE_UNREADABLE, cause.text);
    default:
        return cause;
    }
}

sentence problem_of_load(const load_report *report)
{
    sentence cause = problem_of_save(report);
    switch (report->outcome) {
    case LOAD_NO_FOLDER:
        return problem_of_writing(&report->cause);
    case LOAD_HANDS_OFF:
        return WORDS(SAY_HANDS_OFF, cause.text);
    case LOAD_FOLDER_BUSY:
        return WORDS(SAY_NOTHING_SAVED_HERE, words(SAY_ALREADY_OPEN));
    case LOADED_BACKUP:
    case LOADED_AFRESH:
        if (report->set_aside[0] != '\0') {
            const sentence kept = WORDS(SAY_SET_ASIDE, report->set_aside);
            cause = WORDS(SAY_TWO_SENTENCES, cause.text, kept.text);
        }
        return WORDS(SAY_TWO_SENTENCES, cause.text,
                     words(report->outcome == LOADED_BACKUP ? SAY_BACKUP_USED : SAY_NO_BACKUP));
    default:
        return words_plain("");
    }
}

sentence problem_with_file(const char *name, sentence reason)
{
    /* A long path would crowd out the reason, and its end says the most. */
    enum { LONGEST_PATH = 160 };
    const size_t length = strlen(name);
    return WORDS(SAY_ABOUT_FILE, length > LONGEST_PATH ? name + length - LONGEST_PATH : name,
                 reason.text);
}

bool load_forbids_saving(const load_report *report)
{
    return report->outcome == LOAD_HANDS_OFF || report->outcome == LOAD_FOLDER_BUSY ||
           report->outcome == LOAD_NO_FOLDER;
}

#include "app/commands.h"

#include "app/transfer/import_summary.h"
#include "app/transfer/problems.h"
#include "base/calendar.h"
#include "store/code/code.h"
#include "store/save/save.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

exit_status commands_complain(const char *text, exit_status status)
{
    (void)fprintf(stderr, "ninefold: %s\n", text);
    (void)fflush(stderr);
    return status;
}

static exit_status fail_with(store_error error)
{
    const sentence problem = problem_of_store(&error);
    return commands_complain(problem.text, EXIT_FAILED);
}

static exit_status print_line(const char *text)
{
    if (puts(text) == EOF || fflush(stdout) == EOF) {
        return fail_with(store_system_error(errno));
    }
    return EXIT_DONE;
}

/* A blank profile must never pass for a save that could not be read. */
static bool peek(const char *folder, profile *player)
{
    const load_report report = folder_peek(folder, player);
    if (report.outcome == LOADED_NOTHING || report.outcome == LOADED_SAVE) {
        return true;
    }
    const bool usable = report.outcome == LOADED_BACKUP;
    const sentence problem = usable ? problem_of_load(&report) : problem_of_save(&report);
    commands_complain(problem.text, EXIT_FAILED);
    return usable;
}

static exit_status print_status(const profile *player)
{
    char *text = save_write_status(player, nf_calendar_today());
    if (text == NULL) {
        return fail_with(store_system_error(ENOMEM));
    }
    text[strlen(text) - 1] = '\0'; /* print_line adds the newline again */
    const exit_status status = print_line(text);
    free(text);
    return status;
}

static exit_status print_code(const profile *player)
{
    char *code;
    const store_error error = code_write(player, &code);
    const exit_status status = error.status == STORE_OK ? print_line(code) : fail_with(error);
    free(code);
    return status;
}

static store_error read_code(const char *argument, profile *incoming)
{
    if (strcmp(argument, "-") != 0) {
        return code_read(argument, strlen(argument), incoming);
    }
    file_content content;
    store_error error = file_read_standard_input(&content);
    if (error.status == STORE_OK) {
        error = code_read(content.bytes, content.length, incoming);
        free(content.bytes);
    }
    return error;
}

static exit_status import_code(const char *argument, const char *path, profile *player,
                               profile *incoming)
{
    store_error error = read_code(argument, incoming);
    if (error.status != STORE_OK) {
        return fail_with(error);
    }
    load_report report;
    data_folder *folder = folder_open(path, player, &report);
    const bool refused = load_forbids_saving(&report);
    const sentence problem = refused ? problem_of_save(&report) : problem_of_load(&report);
    if (problem.text[0] != '\0') {
        commands_complain(problem.text, EXIT_FAILED);
    }
    if (refused) {
        folder_close(folder);
        return EXIT_FAILED;
    }
    import_preview preview;
    profile merged = {0};
    error = import_prepare(player, incoming, &merged, &preview);
    if (error.status == STORE_OK && preview.changes_anything) {
        error = folder_keep_way_back(folder, player);
        error = error.status == STORE_OK ? folder_save(folder, &merged) : error;
    }
    profile_free(&merged);
    folder_close(folder);
    exit_status status = error.status == STORE_OK ? EXIT_DONE : fail_with(error);
    for (size_t line = 0; status == EXIT_DONE && line < preview.said.count; line++) {
        status = print_line(preview.said.lines[line].text);
    }
    return status;
}

exit_status commands_run(const flags *given, uint64_t entropy)
{
    if (given->command == COMMAND_HELP || given->command == COMMAND_VERSION) {
        return print_line(given->command == COMMAND_HELP ? words(SAY_USAGE)
                                                         : "ninefold " NINEFOLD_VERSION);
    }
    file_path folder;
    const store_error error = folder_locate(given->data_dir, &folder);
    if (error.status != STORE_OK) {
        return fail_with(error);
    }
    random_stream ids = {entropy};
    profile player;
    profile_init(&player, &ids);
    profile incoming = {0};
    const exit_status status = given->command == COMMAND_IMPORT
                                   ? import_code(given->code, folder.text, &player, &incoming)
                               : !peek(folder.text, &player)      ? EXIT_FAILED
                               : given->command == COMMAND_STATUS ? print_status(&player)
                                                                  : print_code(&player);
    profile_free(&incoming);
    profile_free(&player);
    return status;
}

#include "tools/cli/common/program.h"

#include "tools/cli/common/complain.h"

#include <string.h>

static exit_status run_checked(const command *chosen, uint32_t shared_flags, const call *given)
{
    for (flag which = 0; which < FLAG_COUNT; which++) {
        if (flag_given(given, which) && ((chosen->flags | shared_flags) & FLAG_BIT(which)) == 0) {
            return complain(EXIT_WRONG_CALL,
                            describe("%s does not take %s", chosen->name, flag_name(which)));
        }
    }
    if (given->operand_count < chosen->fewest_operands) {
        return complain(EXIT_WRONG_CALL, describe("%s needs %s", chosen->name, chosen->operands));
    }
    if (given->operand_count > chosen->most_operands) {
        return complain(EXIT_WRONG_CALL, describe("%s does not take '%s'", chosen->name,
                                                  given->operands[chosen->most_operands]));
    }
    return chosen->run(given);
}

exit_status program_run(const program *self, char **arguments)
{
    complain_as(self->name);
    call given;
    sentence problem;
    if (!flags_read(arguments, &given, &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    if (flag_given(&given, FLAG_HELP)) {
        self->print_help();
        return EXIT_DONE;
    }
    if (flag_given(&given, FLAG_VERSION)) {
        printf("%s %s\n", self->name, nf_version());
        return EXIT_DONE;
    }
    const char *name = self->usual_command;
    if (given.operand_count > 0) {
        name = *given.operands++;
        given.operand_count--;
    } else if (name == NULL) {
        return complain(EXIT_WRONG_CALL, describe("a command is needed"));
    }
    for (size_t index = 0; index < self->command_count; index++) {
        if (strcmp(name, self->commands[index].name) == 0) {
            return run_checked(&self->commands[index], self->shared_flags, &given);
        }
    }
    return complain(EXIT_WRONG_CALL, describe("there is no command '%s'", name));
}

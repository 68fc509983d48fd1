#include "coach/review/remedy.h"

#include "coach/lesson.h"

#define MOTIF_BIT(name) name = 1 << MOTIF_##name,
enum { PUZZLE_MOTIFS(MOTIF_BIT) };

typedef struct remedy_row {
    lesson_id lesson;
    motif_set motifs;
} remedy_row;

static const remedy_row IN_ULTIMATE[CAUSE_KIND_COUNT] = {
    [CAUSE_UNCLEAR] = {LESSON_WORTH, MIDDLE_GAME},
    [CAUSE_OPENING] = {LESSON_OPENING, MIDDLE_GAME},
    [CAUSE_GIVES_BOARD] = {LESSON_LOOK, SAFE_SEND},
    [CAUSE_GREED] = {LESSON_GIVING, NOT_YET},
    [CAUSE_FREE_CHOICE] = {LESSON_FREE, SAFE_SEND},
    [CAUSE_CORNERED] = {LESSON_CORNERED, NO_SAFE_REPLY},
    [CAUSE_ALLOWS_BLOCK] = {LESSON_LOOK, SAFE_SEND},
    [CAUSE_ALLOWS_TWO] = {LESSON_OPENING, SAFE_SEND},
    [CAUSE_GIVES_CENTRE] = {LESSON_OPENING, MIDDLE_GAME},
    [CAUSE_ALLOWS_WIN] = {LESSON_LOOK, HOLD},
    [CAUSE_MISSED_WIN] = {LESSON_CORNERED, NO_SAFE_REPLY | TWO_WAYS},
    [CAUSE_MISSED_BOARD] = {LESSON_WORTH, TAKE},
    [CAUSE_MISSED_BLOCK] = {LESSON_BOARDS, BLOCK},
    [CAUSE_MISSED_TWO] = {LESSON_THREATS, TWO_WAYS},
    [CAUSE_MISSED_FORK] = {LESSON_THREATS, TWO_WAYS},
    [CAUSE_ALLOWED_FORK] = {LESSON_THREATS, HOLD},
};

static remedy_row in_classic(cause_kind cause)
{
    switch (cause) {
    case CAUSE_MISSED_FORK:
        return (remedy_row){LESSON_FORKS, TWO_WAYS | FORCING};
    case CAUSE_ALLOWED_FORK:
        return (remedy_row){LESSON_TRAP, HOLD};
    default:
        return (remedy_row){LESSON_ROWS, cause == CAUSE_MISSED_BLOCK ? BLOCK : ANY_MOTIF};
    }
}

coach_remedy remedy_for_cause(nf_game game, cause_kind cause)
{
    const remedy_row row = game == NF_CLASSIC ? in_classic(cause) : IN_ULTIMATE[cause];
    coach_remedy remedy = {0, row.motifs};
    while (remedy.lesson + 1 < lesson_count(game) &&
           lesson_get(game, remedy.lesson).id != row.lesson) {
        remedy.lesson++;
    }
    return remedy;
}

coach_remedy remedy_for_skill(nf_game game, skill_kind skill)
{
    static const cause_kind failures[SKILL_COUNT] = {
        [SKILL_KEEPS_BOARDS] = CAUSE_GIVES_BOARD,
        [SKILL_KEEPS_CHOICE] = CAUSE_FREE_CHOICE,
        [SKILL_USES_CHOICE] = CAUSE_MISSED_BOARD,
        [SKILL_FINISHES] = CAUSE_MISSED_WIN,
    };
    return remedy_for_cause(game, game == NF_CLASSIC ? CAUSE_MISSED_FORK : failures[skill]);
}

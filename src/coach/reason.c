#include "coach/reason.h"

/* A hint searches one move deeply. A short look at the others tells what that move avoids. */
enum { HINT_TIME_MS = 1000, SURVEY_SHARE = 20 };

static uint64_t share_of(uint64_t whole)
{
    return (whole + SURVEY_SHARE - 1) / SURVEY_SHARE;
}

nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint)
{
    nf_limits brief = limits_or_time(limits, HINT_TIME_MS);
    brief.time_ms = (uint32_t)share_of(brief.time_ms);
    brief.nodes = share_of(brief.nodes);
    brief.infinite = false;
    brief.on_progress = NULL;
    position_survey survey;
    nf_status status = survey_make(engine, position, &brief, &survey);
    nf_report report;
    if (status == NF_OK) {
        status = nf_engine_hint(engine, position, limits, &report);
    }
    if (status == NF_OK) {
        survey_prefer(&survey, &report);
        *hint = reason_for(&survey, survey.best.moves[0]);
    }
    return status;
}

const char *reason_name(reason_kind kind)
{
    static const char *const names[REASON_KIND_COUNT] = {
        [REASON_WINS_GAME] = "wins_game",
        [REASON_FORCED_WIN] = "forced_win",
        [REASON_ONLY_LEGAL] = "only_legal",
        [REASON_LOST_ANYWAY] = "lost_anyway",
        [REASON_ONLY_MOVE] = "only_move",
        [REASON_WINS_BOARD] = "wins_board",
        [REASON_SPOILS_BOARD] = "spoils_board",
        [REASON_BLOCKS_ROW] = "blocks_row",
        [REASON_TWO_THREATS] = "two_threats",
        [REASON_NO_GOOD_REPLY] = "no_good_reply",
        [REASON_IDLE_BOARD] = "idle_board",
        [REASON_THREAT] = "threat",
        [REASON_AVOIDS_TWO_THREATS] = "avoids_two_threats",
        [REASON_AVOIDS_GIVING_BOARD] = "avoids_giving_board",
        [REASON_AVOIDS_FREE_CHOICE] = "avoids_free_choice",
        [REASON_QUIET_BOARD] = "quiet_board",
        [REASON_KEEPS_DRAW] = "keeps_draw",
        [REASON_NONE] = "none",
        [REASON_MISSES_WIN] = "misses_win",
        [REASON_ALLOWS_WIN] = "allows_win",
        [REASON_ALLOWS_TWO_THREATS] = "allows_two_threats",
        [REASON_ALLOWS_FORCED_WIN] = "allows_forced_win",
        [REASON_MISSES_TWO_THREATS] = "misses_two_threats",
        [REASON_MISSES_FORCED_WIN] = "misses_forced_win",
        [REASON_GIVES_BOARD] = "gives_board",
        [REASON_GIVES_FREE_CHOICE] = "gives_free_choice",
        [REASON_MISSES_BOARD] = "misses_board",
        [REASON_MISSES_BLOCK] = "misses_block",
        [REASON_ALLOWS_THREAT] = "allows_threat",
        [REASON_ALLOWS_BLOCK] = "allows_block",
        [REASON_MISSES_THREAT] = "misses_threat",
        [REASON_ONLY_DRAWS] = "only_draws",
        [REASON_WEAKER] = "weaker",
    };
    return names[kind];
}

#include "coach/survey.h"

#include "coach/facts.h"

#include <string.h>

static move_line line_of(const nf_report *report)
{
    move_line line = {.length = (uint8_t)report->line_length};
    memcpy(line.moves, report->line, line.length);
    return line;
}

static move_outlook outlook_of(const nf_position *position, const nf_report *report)
{
    const move_line line = line_of(report);
    const bool is_decided = report->verdict == NF_PROVED_WIN || report->verdict == NF_PROVED_LOSS;
    move_outlook outlook = {
        .chance = (float)report->chance,
        .verdict = (uint8_t)report->verdict,
        .moves_to_end = (uint8_t)report->moves_to_end,
        .row = is_decided ? line_winning_row(position, &line) : NO_ROW,
    };
    for (uint32_t index = 0; index < SHORT_LINE; index++) {
        outlook.line[index] = index < line.length ? line.moves[index] : NF_NO_MOVE;
    }
    return outlook;
}

/* A proved win is above every estimate and a proved loss below; then quick wins, slow losses. */
static float worth(const move_outlook *outlook)
{
    const float haste = (float)(NF_MAX_MOVES + 1 - outlook->moves_to_end);
    if (outlook->verdict == NF_PROVED_WIN) {
        return 1 + haste;
    }
    return outlook->verdict == NF_PROVED_LOSS ? -haste : outlook->chance;
}

static void find_best(position_survey *survey)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&survey->position, moves);
    for (size_t index = 0; index < count; index++) {
        if (worth(&survey->outlooks[moves[index]]) > worth(survey_best(survey))) {
            survey->best = survey_line(survey, moves[index]);
        }
    }
}

nf_status survey_make(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      position_survey *survey)
{
    nf_analysis analysis;
    const nf_status status = nf_engine_analyse(engine, position, limits, &analysis);
    if (status != NF_OK) {
        return status;
    }
    const nf_report *reports = analysis.moves;
    *survey =
        (position_survey){.position = *position, .best = line_of(reports), .nodes = reports->nodes};
    for (uint32_t index = 0; index < analysis.count; index++) {
        survey->outlooks[reports[index].move] = outlook_of(position, &reports[index]);
    }
    find_best(survey);
    return NF_OK;
}

void survey_learn(position_survey *survey, const nf_report *report)
{
    move_outlook *outlook = &survey->outlooks[report->move];
    if (outlook->verdict != NF_UNPROVED) {
        return;
    }
    *outlook = outlook_of(&survey->position, report);
    if (report->move == survey->best.moves[0] || worth(outlook) > worth(survey_best(survey))) {
        survey->best = line_of(report);
    }
    find_best(survey);
}

void survey_prefer(position_survey *survey, const nf_report *report)
{
    survey_learn(survey, report);
    const move_outlook *own = &survey->outlooks[report->move];
    const move_outlook *rival = survey_best(survey);
    const bool outdone = own->verdict != rival->verdict &&
                         (rival->verdict == NF_PROVED_WIN || own->verdict == NF_PROVED_LOSS);
    if (!outdone && own != rival) {
        survey->best = line_of(report);
    }
}

uint32_t survey_count(const position_survey *survey, nf_verdict verdict)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&survey->position, moves);
    uint32_t found = 0;
    for (size_t index = 0; index < count; index++) {
        found += survey->outlooks[moves[index]].verdict == verdict;
    }
    return found;
}

nf_verdict survey_verdict(const position_survey *survey)
{
    const nf_verdict best = survey_best(survey)->verdict;
    return best == NF_PROVED_WIN || survey_count(survey, NF_UNPROVED) == 0 ? best : NF_UNPROVED;
}

move_line survey_line(const position_survey *survey, nf_move move)
{
    if (move == survey->best.moves[0]) {
        return survey->best;
    }
    const nf_move *moves = survey->outlooks[move].line;
    move_line line = {0};
    for (; line.length < SHORT_LINE && moves[line.length] != NF_NO_MOVE; line.length++) {
        line.moves[line.length] = moves[line.length];
    }
    return line;
}

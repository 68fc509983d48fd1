#include "play/game_text.h"

#include <stdio.h>
#include <string.h>

void game_text_write(const game *line, char text[NF_TRANSCRIPT_SIZE])
{
    nf_transcript transcript = {.start = line->start,
                                .move_count = line->shown,
                                .white_first = game_colour(line, NF_FIRST) == WHITE};
    memcpy(transcript.moves, line->moves, line->shown);
    memcpy(transcript.red, line->seats[game_side_of(line, RED)].name.text, NF_NAME_SIZE);
    memcpy(transcript.white, line->seats[game_side_of(line, WHITE)].name.text, NF_NAME_SIZE);
    char plain[NF_TRANSCRIPT_SIZE];
    nf_transcript_write(&transcript, plain);

    /* nf_transcript is released and cannot grow, so this tag is put in here, before the last. */
    char tag[sizeof "\n[TimeControl \"65535+65535\"]"] = "";
    if (game_clock_is_on(&line->clock)) {
        (void)snprintf(tag, sizeof tag, "\n[TimeControl \"%d+%d\"]", line->clock.control.seconds,
                       line->clock.control.increment);
    }
    const char *rest = strstr(plain, "\n[Result ");
    (void)snprintf(text, NF_TRANSCRIPT_SIZE, "%.*s%s%s", (int)(rest - plain), plain, tag, rest);
}

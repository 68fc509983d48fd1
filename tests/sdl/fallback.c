/* Names in scripts that our own fonts lack. */
#include "sdl/draw/fallback.h"
#include "sdl/draw/assets.h"
#include "support/test.h"

TEST(a_letter_is_drawn_by_a_font_that_has_it_or_is_said_to_be_missing)
{
    ck_assert_int_eq(TTF_Init(), 0);
    TTF_Font *own = TTF_OpenFontRW(
        SDL_RWFromConstMem(asset_cabin_regular.bytes, (int)asset_cabin_regular.length), 1, 16);
    system_fonts system = {0};
    const char *rest = "Añ Юг, \U0010fffd\U0010fffc!";
    text_run run = fallback_take_run(&system, own, 16, &rest);
    ck_assert_str_eq(run.words.text, "Añ ");
    ck_assert_uint_eq(system.opened, 0);

    /* scripts/test installs DejaVu for this. */
    run = fallback_take_run(&system, own, 16, &rest);
    ck_assert_str_eq(run.words.text, "Юг");
    ck_assert(run.handle != own && TTF_GlyphIsProvided32(run.handle, 0x42e));

    const char *const expected[] = {", ", words(SAY_NO_FONT), "!"};
    for (size_t index = 0; index < 3; index++) {
        run = fallback_take_run(&system, own, 16, &rest);
        ck_assert_str_eq(run.words.text, expected[index]);
    }
    fallback_close(&system);
    TTF_CloseFont(own);
    TTF_Quit();
}

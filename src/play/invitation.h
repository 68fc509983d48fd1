/* What a restart needs to open the same invitation again. It never leaves this machine's save. */
#ifndef PLAY_INVITATION_H
#define PLAY_INVITATION_H

#include <ninefold/rules.h>
#include <string.h>

enum { SECRET_BYTES = 16, SECRET_LENGTH = 2 * SECRET_BYTES };

/* 128 bits in small hexadecimal digits. All zeros is no secret, which matches nothing. */
typedef struct secret {
    char text[SECRET_LENGTH + 1];
} secret;

/* IPv4, in this machine's byte order. */
typedef struct endpoint {
    uint32_t address;
    uint16_t port;
} endpoint;

typedef struct invitation {
    endpoint place; /* as the link names it */
    secret link;    /* none if nobody is invited */
    secret seat;    /* none until somebody has joined */
    nf_game kind;   /* whose board the guest sits at */
} invitation;

static inline bool secret_exists(const secret *one)
{
    return one->text[0] != '\0';
}

static inline bool secret_read(const char *text, secret *found)
{
    const bool fits = strspn(text, "0123456789abcdef") == SECRET_LENGTH && !text[SECRET_LENGTH];
    if (fits) {
        memcpy(found->text, text, sizeof found->text);
    }
    return fits;
}

/* It takes the same time wherever the two differ, so timing tells a guesser nothing. */
static inline bool secret_matches(const secret *one, const secret *other)
{
    volatile int32_t difference = 0;
    for (size_t index = 0; index < SECRET_LENGTH; index++) {
        difference |= one->text[index] ^ other->text[index];
    }
    return difference == 0 && secret_exists(one);
}

#endif

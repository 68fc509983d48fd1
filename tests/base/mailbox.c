#include "base/mailbox.h"
#include "support/test.h"

#include <sched.h>
#include <stdatomic.h>

static atomic_bool held;

/* Replies with each letter, and counts the cancelled ones. It starts once it is not held. */
static void echo(mailbox *box, void *cancelled)
{
    while (held) {
        sched_yield();
    }
    const int *letter;
    while ((letter = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        *(int *)cancelled += mailbox_is_cancelled(box);
        mailbox_reply(box, letter, sizeof *letter);
    }
}

static void post(mailbox *box, int first, int last)
{
    for (int letter = first; letter <= last; letter++) {
        ck_assert(mailbox_post(box, &letter, sizeof letter));
    }
}

static void expect_replies(mailbox *box, int first, int last)
{
    mailbox_await_backlog(box, 0);
    for (int expected = first, reply; expected <= last; expected++) {
        ck_assert(mailbox_is_busy(box) && mailbox_collect(box, &reply));
        ck_assert_int_eq(reply, expected);
    }
    ck_assert(!mailbox_is_busy(box));
}

TEST(letters_wait_for_a_held_thread_and_are_answered_in_turn)
{
    int cancelled = 0;
    held = true;
    mailbox *box = mailbox_open(echo, &cancelled);
    post(box, 1, 1000);
    ck_assert_uint_eq(mailbox_backlog(box), 1000);
    held = false;
    expect_replies(box, 1, 1000);
    ck_assert(mailbox_close(box, MAILBOX_FOREVER));
    ck_assert_int_eq(cancelled, 0);
}

TEST(cancelled_letters_arrive_marked_and_leave_no_reply)
{
    int cancelled = 0;
    held = true;
    mailbox *box = mailbox_open(echo, &cancelled);
    post(box, 1, 3);
    mailbox_cancel(box);
    ck_assert(!mailbox_is_busy(box));
    post(box, 4, 5);
    held = false;
    expect_replies(box, 4, 5);
    ck_assert_int_eq(cancelled, 3);

    post(box, 6, 6);
    mailbox_await_backlog(box, 0);
    mailbox_cancel(box);
    ck_assert(!mailbox_is_busy(box));
    ck_assert(mailbox_close(box, MAILBOX_FOREVER));
}

TEST(closing_gives_up_on_a_thread_that_is_stuck)
{
    static int cancelled;
    held = true;
    ck_assert(!mailbox_close(mailbox_open(echo, &cancelled), 1));
}

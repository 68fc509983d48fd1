/* A thread with two queues. The owner posts requests and collects replies, and never has to wait.
 * The thread takes the requests in turn. Both are copied, so the two share nothing else. */
#ifndef BASE_MAILBOX_H
#define BASE_MAILBOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAILBOX_FOREVER = -1 };

typedef struct mailbox mailbox;

/* For the owner. */

/* Runs `serve` on a new thread. NULL if there is no memory or no thread to be had. */
mailbox *mailbox_open(void (*serve)(mailbox *box, void *context), void *context);

/* The thread gets the requests that are left, and then NULL. If it has not ended in time, it is
 * detached and the result is false: its context must then not be freed. `box` may be NULL. */
bool mailbox_close(mailbox *box, int32_t timeout_ms);

/* False if there is no memory. */
bool mailbox_post(mailbox *box, const void *request, size_t size);

/* Marks every request so far as cancelled, and drops the replies to them. */
void mailbox_cancel(mailbox *box);

/* Copies out the oldest reply, if there is one. */
bool mailbox_collect(mailbox *box, void *reply);

/* Whether a reply may still come, or waits to be collected. */
bool mailbox_is_busy(mailbox *box);

/* Waits until no more than `most` requests are unfinished. */
void mailbox_await_backlog(mailbox *box, uint64_t most);

/* For the thread. */

/* Finishes the current request and takes the next, cancelled or not, which is valid until the next
 * call. NULL if none comes in time, or if the box is closed and empty. */
const void *mailbox_receive(mailbox *box, int32_t timeout_ms);

/* False if there is no memory. */
bool mailbox_reply(mailbox *box, const void *reply, size_t size);

/* Whether the current request is cancelled. */
bool mailbox_is_cancelled(const mailbox *box);

/* Whether the current request is cancelled, another is waiting, or the box is closing. */
bool mailbox_is_overtaken(const mailbox *box);
void mailbox_await_overtaking(mailbox *box);

/* For either: how many requests are unfinished, counting the current one. */
uint64_t mailbox_backlog(const mailbox *box);

#endif

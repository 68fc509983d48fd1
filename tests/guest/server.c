/* Who gets in: the real server on loopback. The test plays both the window and the visitors. */
#include "guest/http/server.h"
#include "base/common.h"
#include "guest/address.h"
#include "guest/http/door.h"
#include "platform/sockets.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LINK "11111111111111111111111111111111"
#define SEAT "22222222222222222222222222222222"
#define OTHER "33333333333333333333333333333333"
#define POLL(seat) "wish=state&seen=0&seat=" seat

enum { CLOSED = 0 };

static guest_server running;
static guest_transport window;
static endpoint place;
static guest_keys keys;
static guest_state state;
static char answer[1 << 15];

static void publish(void)
{
    window.publish(window.context, &keys, &state);
}

static void open_server(int32_t idle_ms)
{
    (void)signal(SIGPIPE, SIG_IGN);
    running = (guest_server){.idle_ms = idle_ms};
    window = server_transport(&running);
    place = (endpoint){LOOPBACK_ADDRESS, 0};
    keys = (guest_keys){.link = {LINK}, .seat = {SEAT}};
    state = (guest_state){.position = nf_position_start(NF_ULTIMATE),
                          .last_move = NF_NO_MOVE,
                          .players[NF_SECOND] = {.colour = WHITE, .name = {"Hostname"}}};
    bind_failure failure;
    ck_assert(window.open(window.context, &place, &failure));
    publish();
}

static int connect_to(uint32_t loopback_address)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(place.port)};
    address.sin_addr.s_addr = htonl(loopback_address);
    const int line = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_ge(line, 0);
    if (connect(line, (struct sockaddr *)&address, sizeof address) != 0) {
        close(line);
        return -1;
    }
    return line;
}

static int call(void)
{
    const int line = connect_to(LOOPBACK_ADDRESS);
    ck_assert_int_ge(line, 0);
    return line;
}

/* With no body it is a GET. `host` is NULL for the right one. */
static int send_on(int line, const char *path, const char *host, const char *headers,
                   const char *body)
{
    const address_text ours = endpoint_write(place);
    dprintf(line, "%s %s HTTP/1.1\r\nHost: %s\r\n%sContent-Length: %zu\r\n\r\n%s",
            *body != '\0' ? "POST" : "GET", path, host != NULL ? host : ours.text, headers,
            strlen(body), body);
    return line;
}

/* Reads one answer, and returns its status or CLOSED. */
static int status_on(int line)
{
    size_t length = 0;
    for (answer[0] = '\0';;) {
        const char *body = strstr(answer, "\r\n\r\n");
        const char *size = strstr(answer, "Content-Length: ");
        if (body != NULL && (size == NULL || strlen(body + 4) >= strtoul(size + 16, NULL, 10))) {
            return (int)strtol(answer + strlen("HTTP/1.1 "), NULL, 10);
        }
        const ssize_t got = read(line, answer + length, sizeof answer - 1 - length);
        if (got <= 0) {
            return CLOSED;
        }
        answer[length += (size_t)got] = '\0';
    }
}

static int finish(int line)
{
    const int status = status_on(line);
    close(line);
    return status;
}

static int post(const char *form)
{
    return send_on(call(), "/wish", NULL, "", form);
}

static guest_wish next_wish(void)
{
    guest_wish wish;
    while (!window.collect(window.context, &wish)) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return wish;
}

static void assert_the_guest_can_move(int line)
{
    send_on(line, "/wish", NULL, "", "wish=move&turn=7&square=40&seat=" SEAT);
    guest_wish wish;
    while ((wish = next_wish()).kind != WISH_MOVE) {
    }
    ck_assert_uint_eq(wish.move, 40);
    state.turn = wish.turn + 1;
    publish();
    ck_assert_int_eq(finish(line), 200);
    ck_assert_ptr_nonnull(strstr(answer, "\"turn\":8"));
    window.close(window.context);
}

TEST(it_listens_on_one_address_and_not_at_all_once_closed)
{
    open_server(SERVER_IDLE_MS);
    ck_assert_int_eq(connect_to(LOOPBACK_ADDRESS + 1), -1);
    const int line = send_on(call(), "/", NULL, "", "");
    ck_assert_int_eq(status_on(line), 200);
    window.close(window.context);
    ck_assert_int_eq(finish(line), CLOSED);
    ck_assert_int_eq(connect_to(LOOPBACK_ADDRESS), -1);
}

TEST(a_port_that_is_taken_is_reported_and_can_be_had_again_later)
{
    open_server(SERVER_IDLE_MS);
    ck_assert_int_eq(finish(post(POLL(SEAT))), 200);
    guest_server second = {0};
    const guest_transport rival = server_transport(&second);
    bind_failure failure;
    ck_assert(!rival.open(rival.context, &place, &failure));
    ck_assert_int_eq(failure, PORT_IS_TAKEN);
    window.close(window.context);
    ck_assert(rival.open(rival.context, &place, &failure));
    rival.close(rival.context);
}

static const struct {
    const char *path, *form;
    int status;
} STRANGERS[] = {
    {"/", "", 200},
    {"/words.json", "", 200},
    {"/wish", "", 404},
    {"/save.json", "", 404},
    {"/../save.json", "", 404},
    {"/wish", POLL(OTHER), 403},
    {"/wish", POLL(LINK), 403},
    {"/wish", POLL(OTHER) "&link=" LINK, 403},
    {"/wish", "wish=join&seat=" OTHER "&link=" OTHER, 403},
    {"/wish", "wish=move&turn=0&square=40&seat=" OTHER, 403},
    {"/wish", "wish=move&turn=0&square=81&seat=" SEAT, 400},
    {"/wish", POLL(""), 400},
};

TEST_EACH(without_the_seat_a_visitor_gets_the_fixed_files_and_nothing_more, COUNT_OF(STRANGERS))
{
    open_server(SERVER_IDLE_MS);
    ck_assert_int_eq(finish(send_on(call(), STRANGERS[_i].path, NULL, "", STRANGERS[_i].form)),
                     STRANGERS[_i].status);
    ck_assert_ptr_null(strstr(answer, "Hostname"));
    guest_wish wish;
    ck_assert(!window.collect(window.context, &wish));
    ck_assert_int_eq(finish(post(POLL(SEAT))), 200);
    ck_assert_ptr_nonnull(strstr(answer, "Hostname"));
    window.close(window.context);
}

TEST(a_wrong_host_or_origin_is_refused_even_with_the_seat)
{
    open_server(SERVER_IDLE_MS);
    char own[128];
    const address_text ours = endpoint_write(place);
    (void)snprintf(own, sizeof own, "Origin: http://%s\r\n", ours.text);
    ck_assert_int_eq(finish(send_on(call(), "/wish", NULL, own, POLL(SEAT))), 200);
    ck_assert_int_eq(finish(send_on(call(), "/", "other.invalid", "", "")), 403);
    ck_assert_int_eq(finish(send_on(call(), "/wish", "127.0.0.1:1", "", POLL(SEAT))), 403);
    const char *const origins[] = {"Origin: http://other.invalid\r\n", "Origin: null\r\n"};
    for (size_t index = 0; index < COUNT_OF(origins); index++) {
        ck_assert_int_eq(finish(send_on(call(), "/wish", NULL, origins[index], POLL(SEAT))), 403);
    }
    window.close(window.context);
}

TEST_EACH(the_link_alone_gets_what_the_host_answers, 3)
{
    open_server(SERVER_IDLE_MS);
    const int line = post("wish=join&name=%3Cb%3E%25s%22%5D%0A&seat=" OTHER "&link=" LINK);
    const guest_wish wish = next_wish();
    ck_assert_str_eq(wish.name.text, "<b>%s\"]");
    secret unused;
    *(secret *const[]){&unused, &keys.turned_away, &keys.seat}[_i] = wish.seat;
    publish();
    const int statuses[] = {202, 409, 200};
    ck_assert_int_eq(finish(line), statuses[_i]);
    ck_assert_int_eq(strstr(answer, "Hostname") != NULL, _i == 2);
    window.close(window.context);
}

TEST(a_request_that_was_held_gets_nothing_once_its_guest_is_sent_away)
{
    open_server(SERVER_IDLE_MS);
    const int line = post("wish=resign&turn=0&seat=" SEAT);
    next_wish();
    keys = (guest_keys){.link = {OTHER}};
    publish();
    ck_assert_int_eq(finish(line), 403);
    window.close(window.context);
}

TEST(the_words_are_in_the_browsers_language)
{
    open_server(SERVER_IDLE_MS);
    finish(send_on(call(), "/words.json", NULL, "Accept-Language: ca,es-MX;q=0.9,en\r\n", ""));
    ck_assert_ptr_nonnull(strstr(answer, "\"CLASSIC\":\"Clásico\""));
    finish(send_on(call(), "/words.json", NULL, "Accept-Language: fi\r\n", ""));
    ck_assert_ptr_nonnull(strstr(answer, "\"CLASSIC\":\"Classic\""));
    window.close(window.context);
}

TEST(long_headers_and_bodies_are_refused)
{
    open_server(SERVER_IDLE_MS);
    char text[MOST_HEADER_BYTES + 16];
    (void)snprintf(text, sizeof text, "X: %0*d\r\n", MOST_HEADER_BYTES, 0);
    ck_assert_int_ge(finish(send_on(call(), "/", NULL, text, "")), 400);
    (void)snprintf(text, sizeof text, POLL(SEAT) "&x=%0*d", MOST_BODY_BYTES, 0);
    ck_assert_int_eq(finish(post(text)), 413);
    assert_the_guest_can_move(call());
}

TEST(a_chunk_that_never_ends_is_cut_off)
{
    open_server(INT32_MAX);
    const int line = call();
    dprintf(line, "POST /wish HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n%0*d",
            2 * MOST_UNREAD_BYTES, 0);
    ck_assert_int_eq(finish(line), CLOSED);
    assert_the_guest_can_move(call());
}

TEST(an_idle_connection_is_closed)
{
    open_server(1);
    ck_assert_int_eq(finish(call()), CLOSED);
    window.close(window.context);
}

TEST(idle_connections_make_room_for_each_other_and_the_guest_keeps_theirs)
{
    open_server(INT32_MAX);
    const int guests = post(POLL(SEAT));
    ck_assert_int_eq(status_on(guests), 200);
    int idle[200];
    for (size_t index = 0; index < COUNT_OF(idle); index++) {
        idle[index] = call();
    }
    ck_assert_int_eq(finish(send_on(call(), "/", NULL, "", "")), 200);
    size_t still_open = 0;
    for (size_t index = 0; index < COUNT_OF(idle); index++) {
        still_open += finish(send_on(idle[index], "/wish", "", "", "")) != CLOSED;
    }
    ck_assert_uint_le(still_open, MOST_CONNECTIONS);
    assert_the_guest_can_move(guests);
}

static const char *const FLOODS[] = {POLL(OTHER), ""};

TEST_EACH(a_flood_is_refused_and_does_not_use_up_the_guests_share, COUNT_OF(FLOODS))
{
    open_server(SERVER_IDLE_MS);
    const int line = call();
    int status = 0;
    for (int32_t sent = 0; sent < 20 * MOST_REQUESTS_A_SECOND && status != 429; sent++) {
        status = status_on(send_on(line, "/wish", NULL, "", FLOODS[_i]));
    }
    close(line);
    ck_assert_int_eq(status, 429);
    assert_the_guest_can_move(call());
}

TEST(knocking_on_a_stalled_window_is_bounded_and_leaves_room_for_a_move)
{
    open_server(SERVER_IDLE_MS);
    int lines[MOST_UNANSWERED];
    for (size_t index = 0; index < COUNT_OF(lines); index++) {
        lines[index] = post("wish=join&seat=" OTHER "&link=" LINK);
    }
    size_t refused = 0;
    for (size_t index = 0; index < COUNT_OF(lines); index++) {
        refused += finish(lines[index]) == 429;
    }
    ck_assert_uint_eq(refused, MOST_UNANSWERED / 2);
    assert_the_guest_can_move(call());
}

TEST(the_longest_link_fits_a_code_and_secrets_come_out_different)
{
    const guest_transport system = server_transport(&running);
    const address_text link = link_write(&(invitation){{UINT32_MAX, UINT16_MAX}, .link = {LINK}});
    ck_assert_int_gt(system.encode_link(link.text).size, 0);
    uint8_t drawn[2][SECRET_BYTES] = {{0}};
    ck_assert(system.random_bytes(drawn[0], SECRET_BYTES));
    ck_assert(system.random_bytes(drawn[1], SECRET_BYTES));
    ck_assert_mem_ne(drawn[0], drawn[1], SECRET_BYTES);
}

/* The headers that declare sockets, which differ between systems. */
#ifndef PLATFORM_SOCKETS_H
#define PLATFORM_SOCKETS_H

#ifdef _WIN32
#include <winsock2.h>
#define SOCKET_PAIR_FAMILY AF_INET
#else
#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#define SOCKET_PAIR_FAMILY AF_UNIX
#endif

#endif

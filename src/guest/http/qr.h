/* A link as a QR code. */
#ifndef GUEST_HTTP_QR_H
#define GUEST_HTTP_QR_H

#include "guest/transport.h"

qr_code qr_encode(const char *text);

#endif

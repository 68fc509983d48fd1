#include "guest/http/qr.h"

#include <qrencode.h>
#include <stddef.h>

qr_code qr_encode(const char *text)
{
    qr_code code = {0};
    QRcode *encoded = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (encoded != NULL && encoded->width <= QR_MOST_MODULES) {
        code.size = encoded->width;
        for (int32_t index = 0; index < code.size * code.size; index++) {
            code.is_dark[index / code.size][index % code.size] = (encoded->data[index] & 1) != 0;
        }
    }
    QRcode_free(encoded);
    return code;
}

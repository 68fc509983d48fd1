/* What the reader and the writer of a code's data agree on. docs/formats.md describes the whole. */
#ifndef STORE_CODE_FORMAT_H
#define STORE_CODE_FORMAT_H

enum {
    CODE_VERSION = 1,
    ID_BYTES = 8,
    HINT_BYTES = 4,

    /* A number is written seven bits a byte, lowest first. The top bit says that more follow. */
    NUMBER_BITS = 7,
    NUMBER_GOES_ON = 1 << NUMBER_BITS,
};

#endif

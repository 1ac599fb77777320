/* The 64-bit FNV-1a hash. Seeds that are words, and recordings, depend on its values, so it must
 * never change. */
#ifndef MONKEYMAZE_BASE_HASH_H
#define MONKEYMAZE_BASE_HASH_H

#include "monkeymaze/base/span.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_text(uint64_t hash, struct span text);

/* Hashes the number's eight bytes in little-endian order on every computer. */
uint64_t hash_number(uint64_t hash, uint64_t number);

#endif

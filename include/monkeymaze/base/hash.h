/* FNV-1a, 64 bits. Word seeds and recordings depend on these values, so they never change. */
#ifndef MONKEYMAZE_BASE_HASH_H
#define MONKEYMAZE_BASE_HASH_H

#include "monkeymaze/base/span.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_text(uint64_t hash, struct span text);

/* Takes the number's eight bytes lowest first, whatever order the machine keeps them in. */
uint64_t hash_number(uint64_t hash, uint64_t number);

#endif

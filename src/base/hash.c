#include "monkeymaze/base/hash.h"

static uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t hash_text(uint64_t hash, struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        hash = hash_byte(hash, (uint8_t)text.start[i]);
    return hash;
}

uint64_t hash_number(uint64_t hash, uint64_t number)
{
    for (unsigned shift = 0; shift < 64; shift += 8)
        hash = hash_byte(hash, (uint8_t)(number >> shift));
    return hash;
}

/* Writes JSON on a single line. These functions insert the commas. The caller must close each
 * object and list that it opens. */
#ifndef MONKEYMAZE_BASE_JSON_H
#define MONKEYMAZE_BASE_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Set `out`, and leave the other field zeroed. */
struct json {
    FILE *out;
    bool needs_comma;
};

/* A `key` is written without escaping. Pass NULL for an item of a list and for the outermost
 * value. */
void json_open_object(struct json *json, const char *key);
void json_close_object(struct json *json);
void json_open_list(struct json *json, const char *key);
void json_close_list(struct json *json);

void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
void json_number(struct json *json, const char *key, uint32_t value);

/* Writes a valid JSON string for any bytes. A byte that is not visible text appears as \xNN, as it
 * does in quote_terminal. */
void json_string(struct json *json, const char *key, const char *text);

#endif

/* Writing JSON, on one line. It puts the commas, and the caller opens and closes in pairs. */
#ifndef MONKEYMAZE_BASE_JSON_H
#define MONKEYMAZE_BASE_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Starts as {out}. */
struct json {
    FILE *out;
    bool needs_comma;
};

/* Each `key` is written as it is. It is NULL in a list, and for the outermost value. */
void json_open_object(struct json *json, const char *key);
void json_close_object(struct json *json);
void json_open_list(struct json *json, const char *key);
void json_close_list(struct json *json);

void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
void json_number(struct json *json, const char *key, uint32_t value);

/* Any bytes give a valid string. What quote_terminal would show as \xNN reads so here too. */
void json_string(struct json *json, const char *key, const char *text);

#endif

#include "monkeymaze/base/json.h"

#include <inttypes.h>

#include "monkeymaze/base/utf8.h"

static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        fputs(", ", json->out);
    if (key)
        fprintf(json->out, "\"%s\": ", key);
    json->needs_comma = true;
}

void json_open_object(struct json *json, const char *key)
{
    begin_value(json, key);
    fputc('{', json->out);
    json->needs_comma = false;
}

void json_close_object(struct json *json)
{
    fputc('}', json->out);
    json->needs_comma = true;
}

void json_open_list(struct json *json, const char *key)
{
    begin_value(json, key);
    fputc('[', json->out);
    json->needs_comma = false;
}

void json_close_list(struct json *json)
{
    fputc(']', json->out);
    json->needs_comma = true;
}

void json_null(struct json *json, const char *key)
{
    begin_value(json, key);
    fputs("null", json->out);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_number(struct json *json, const char *key, uint32_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRIu32, value);
}

void json_string(struct json *json, const char *key, const char *text)
{
    begin_value(json, key);
    fputc('"', json->out);
    for (struct span rest = span_of(text); rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = utf8_next_visible(&rest);
        if (code == 0)
            fprintf(json->out, "\\\\x%02x", (unsigned)(uint8_t)*start);
        else if (code == '"' || code == '\\')
            fprintf(json->out, "\\%c", *start);
        else
            fwrite(start, 1, (size_t)(rest.start - start), json->out);
    }
    fputc('"', json->out);
}

/* This is a build tool and not part of the game. `embed OUTPUT FILE...` writes C source for the
 * table that assets.h declares. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_PER_LINE = 12 };

static const char *path_inside_assets(const char *path)
{
    static const char folder[] = "assets/";
    while (strstr(path, folder))
        path = strstr(path, folder) + strlen(folder);
    return path;
}

/* Writes a file as an array, because C guarantees only 4095 characters in a string literal. */
static bool write_array(FILE *out, int number, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        perror(path);
        return false;
    }
    fprintf(out, "static const char file%d[] = {", number);
    size_t count = 0;
    int byte = 0;
    while ((byte = getc(in)) != EOF) {
        fputs(count % BYTES_PER_LINE == 0 ? "\n    " : " ", out);
        fprintf(out, "'\\x%02x',", (unsigned)byte);
        count++;
    }
    fputs(" 0};\n", out);
    const bool is_read = !ferror(in);
    fclose(in);
    return is_read;
}

int main(int argc, char **argv)
{
    FILE *out = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (!out) {
        perror("embed");
        return 1;
    }
    fputs("#include \"monkeymaze/base/assets.h\"\n", out);
    for (int i = 2; i < argc; i++)
        if (!write_array(out, i, argv[i]))
            return 1;
    fputs("const struct asset assets[] = {\n", out);
    for (int i = 2; i < argc; i++)
        fprintf(out, "    {\"%s\", {file%d, sizeof file%d - 1}},\n", path_inside_assets(argv[i]), i,
                i);
    fputs("    {NULL, {NULL, 0}},\n};\n", out);
    return fclose(out) == 0 ? 0 : 1;
}

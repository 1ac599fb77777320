/* Run by the build, not part of the game: `embed OUTPUT FILE...` writes the table of assets.h. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *path_inside_assets(const char *path)
{
    static const char folder[] = "assets/";
    for (const char *found = strstr(path, folder); found; found = strstr(path, folder))
        path = found + strlen(folder);
    return path;
}

/* Arrays, because C promises only 4095 characters in a string literal. */
static bool write_array(FILE *out, int number, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        perror(path);
        return false;
    }
    fprintf(out, "static const char file%d[] = {", number);
    for (int byte = getc(in), column = 0; byte != EOF; byte = getc(in), column++)
        fprintf(out, "%s'\\x%02x',", column % 12 ? " " : "\n    ", (unsigned)byte);
    fputs(" 0};\n", out);
    const bool whole = !ferror(in);
    fclose(in);
    return whole;
}

int main(int argc, char **argv)
{
    FILE *out = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (!out) {
        perror("embed");
        return 1;
    }
    bool whole = true;
    fputs("#include \"monkeymaze/base/assets.h\"\n", out);
    for (int i = 2; i < argc && whole; i++)
        whole = write_array(out, i, argv[i]);
    fputs("const struct asset assets[] = {\n", out);
    for (int i = 2; i < argc; i++)
        fprintf(out, "    {\"%s\", {file%d, sizeof file%d - 1}},\n", path_inside_assets(argv[i]), i,
                i);
    fputs("    {NULL, {NULL, 0}},\n};\n", out);
    return fclose(out) == 0 && whole ? 0 : 1;
}

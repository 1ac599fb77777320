#include "script.h"

#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/base/quote.h"

static void write_preamble(FILE *out)
{
    fputs("cd ", out);
    quote_shell(out, test_scratch(""));
    fputs("\nexec </dev/null >.out 2>.err\nPATH=", out);
    quote_shell(out, BUILD_ROOT);
    fputs(":$PATH\nSOURCE=", out);
    quote_shell(out, test_source(""));
    fputs("\nEXAMPLES=$SOURCE/assets/examples", out);
    fputs("\nexport HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD/data\" XDG_CONFIG_HOME=\"$PWD/config\"\n",
          out);
}

struct outcome script_run(const char *format, ...)
{
    struct mem_stream script;
    write_preamble(mem_stream_open(&script));
    va_list arguments;
    va_start(arguments, format);
    vfprintf(script.file, format, arguments);
    va_end(arguments);
    test_keep(mem_stream_close(&script));
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script.text, NULL);
        _exit(127);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    const struct outcome outcome = {WEXITSTATUS(status), test_read(test_scratch(".out")),
                                    test_read(test_scratch(".err"))};
    ck_assert_msg(!strstr(outcome.err, "Sanitizer") && !strstr(outcome.err, "runtime error"),
                  "%.1500s", outcome.err);
    return outcome;
}

const char *script_output(const char *command)
{
    const struct outcome outcome = script_run("%s", command);
    ck_assert_msg(outcome.status == 0, "%s\nended with %d: %.1000s", command, outcome.status,
                  outcome.err);
    return outcome.out;
}

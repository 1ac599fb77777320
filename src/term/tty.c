#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static FILE *stream;
/* The stream writes to a duplicate of standard output, so that it can be redirected alone. */
static int descriptor = -1;
static struct termios shell_modes;
static char rescue_bytes[256];
static volatile sig_atomic_t is_taken;
static volatile sig_atomic_t is_abandoned;

FILE *tty_open(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "playing needs a terminal, and standard %s is not one",
                  isatty(STDIN_FILENO) ? "output" : "input");
        return NULL;
    }
    /* While the game is in the background, the modes are those of the shell's line editor. */
    tty_await_foreground();
    tcgetattr(STDIN_FILENO, &shell_modes);
    descriptor = dup(STDOUT_FILENO);
    stream = fdopen(descriptor, "w");
    if (!stream)
        error_set(error, "cannot write to the terminal: %s", strerror(errno));
    return stream;
}

void tty_close(void)
{
    descriptor = -1;
    fclose(stream);
}

bool tty_await_foreground(void)
{
    /* tcdrain is called because it stops a background job, which tcgetattr does not. */
    return tcdrain(STDIN_FILENO) == 0 || errno != EINTR;
}

void tty_take(const char *restore_sequence)
{
    snprintf(rescue_bytes, sizeof rescue_bytes, "%s", restore_sequence);
    is_taken = 1;
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

/* Unread keys and reports are discarded, so that they do not reach the shell. */
static void restore_modes(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    is_taken = 0;
}

void tty_give_back(void)
{
    if (is_abandoned) {
        tty_rescue();
        dup2(STDOUT_FILENO, descriptor);
        is_abandoned = 0;
    }
    restore_modes();
}

static void send_to(int to, const char *bytes)
{
    while (write(to, bytes, strlen(bytes)) < 0 && errno == EINTR)
        continue;
}

void tty_send(const char *bytes)
{
    send_to(descriptor, bytes);
}

static void silence(int output)
{
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, output);
    close(nowhere);
}

static bool is_stalled(int output)
{
    struct pollfd writable = {.fd = output, .events = POLLOUT};
    return poll(&writable, 1, 0) <= 0;
}

void tty_silence_if_stalled(void)
{
    for (int output = STDOUT_FILENO; output <= STDERR_FILENO; output++)
        if (is_stalled(output))
            silence(output);
}

void tty_abandon_output(void)
{
    silence(descriptor);
    is_abandoned = 1;
}

void tty_rescue(void)
{
    if (!is_taken)
        return;
    /* Discarding the output that the terminal has not read makes room for the sequence. */
    if (is_stalled(STDOUT_FILENO))
        tcflush(STDOUT_FILENO, TCOFLUSH);
    if (!is_stalled(STDOUT_FILENO))
        send_to(STDOUT_FILENO, rescue_bytes);
    restore_modes();
}

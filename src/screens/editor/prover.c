#include "prover.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void stop_child(struct background_proof *proof)
{
    if (proof->child == 0)
        return;
    kill(proof->child, SIGKILL);
    while (waitpid(proof->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(proof->pipe);
    proof->child = 0;
}

void background_proof_reset(struct background_proof *proof)
{
    stop_child(proof);
    *proof = (struct background_proof){0};
}

/* If the editor is killed, the child gets another parent and gives up. */
static bool has_same_parent(void *context, uint32_t percent)
{
    (void)percent;
    return getppid() == *(const pid_t *)context;
}

static void send_report(int output, const struct proof_report *report)
{
    if (write(output, report, sizeof *report) != (ssize_t)sizeof *report)
        _exit(1);
}

/* The child drops the editor's signal handlers and files, so that it cannot touch the terminal. */
static _Noreturn void prove(struct level_bundle bundle, pid_t parent, int output)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int descriptor = 0; descriptor < output; descriptor++)
        close(descriptor);
    struct progress progress = {.tell = has_same_parent, .context = &parent};
    struct proof_report report = {.stage = PROOF_TESTING_NEEDS};
    verdict_make(bundle, &progress, &report.verdict);
    if (report.verdict.result == VERDICT_PROVED && bundle.metadata->needs) {
        send_report(output, &report);
        verdict_test_needs(bundle, &progress, &report.verdict);
    }
    report.stage = PROOF_FINISHED;
    send_report(output, &report);
    _exit(0);
}

static bool start_child(struct background_proof *proof, struct level_bundle bundle)
{
    const pid_t parent = getpid();
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0)
        prove(bundle, parent, ends[1]);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    proof->child = child;
    proof->pipe = ends[0];
    return true;
}

static void receive(struct background_proof *proof)
{
    const ssize_t count = read(proof->pipe, (char *)&proof->incoming + proof->received,
                               sizeof proof->incoming - proof->received);
    if (count > 0)
        proof->received += (size_t)count;
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        proof->report.stage = PROOF_FAILED;
    if (proof->received == sizeof proof->incoming) {
        proof->report = proof->incoming;
        proof->received = 0;
    }
    if (proof->report.stage == PROOF_FINISHED || proof->report.stage == PROOF_FAILED)
        stop_child(proof);
}

bool background_proof_update(struct background_proof *proof, struct level_bundle bundle)
{
    const enum proof_stage before = proof->report.stage;
    if (before == PROOF_WANTED)
        proof->report.stage = start_child(proof, bundle) ? PROOF_SEARCHING : PROOF_FAILED;
    else if (proof->child != 0)
        receive(proof);
    return proof->report.stage != before;
}

const struct level_verdict *background_proof_verdict(const struct background_proof *proof)
{
    const enum proof_stage stage = proof->report.stage;
    return stage == PROOF_TESTING_NEEDS || stage == PROOF_FINISHED ? &proof->report.verdict : NULL;
}

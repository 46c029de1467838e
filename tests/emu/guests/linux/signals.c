#include "expect.h"
#include <semaphore.h>
#include <setjmp.h>
#include <ucontext.h>

static volatile int calls, receiver, values;
static siginfo_t last;
static sigset_t mask_in_handler;
static stack_t stack_in_handler;
static char *volatile frame, spare[1 << 16];
static sigjmp_buf escape;

static sigset_t *only(int signal) {
    static _Thread_local sigset_t set;
    sigemptyset(&set);
    if (signal) sigaddset(&set, signal);
    return &set;
}

static int is_blocked(int signal) {
    sigset_t set;
    return sigprocmask(0, 0, &set), sigismember(&set, signal);
}

static int is_pending(int signal) {
    sigset_t set;
    return sigpending(&set), sigismember(&set, signal);
}

static void record(int signal, siginfo_t *info, void *context) {
    last = *info, receiver = gettid(), frame = __builtin_frame_address(0);
    if (info->si_code == SI_QUEUE) values = values * 10 + info->si_value.sival_int;
    sigprocmask(0, 0, &mask_in_handler);
    sigaltstack(0, &stack_in_handler);
    calls++;
}

static void leave(int signal, siginfo_t *info, void *context) {
    record(signal, info, context);
    siglongjmp(escape, 1);
}

static void handle(int signal, void handler(int, siginfo_t *, void *), int flags) {
    struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | flags};
    action.sa_mask = *only(SIGHUP);
    IS(sigaction(signal, &action, 0), 0);
}

// Until it is called again: one signal alone might come before the wait that it is meant to end.
static void alarm_every(int microseconds) {
    IS(setitimer(ITIMER_REAL, &(struct itimerval){{0, microseconds}, {0, microseconds}}, 0), 0);
}

PART(mistakes) {
    struct sigaction action = {.sa_handler = SIG_IGN};
    FAILS(sigaction(SIGKILL, &action, 0), EINVAL);
    FAILS(sigaction(SIGSTOP, &action, 0), EINVAL);
    IS(sigaction(SIGKILL, 0, &action), 0);
    FAILS(RAW(rt_sigaction, 65, 0, 0, 8), EINVAL);
    FAILS(RAW(rt_sigaction, SIGHUP, 0, 0, 4), EINVAL);
    FAILS(RAW(rt_sigaction, SIGHUP, BAD, 0, 8), EFAULT);
    FAILS(sigprocmask(9, only(0), 0), EINVAL);
    FAILS(RAW(rt_sigprocmask, 0, only(0), 0, 16), EINVAL);
    IS(sigprocmask(9, 0, 0), 0);
    sigprocmask(SIG_BLOCK, only(SIGKILL), 0), sigprocmask(SIG_BLOCK, only(SIGSTOP), 0);
    UNLESS_QEMU IS(is_blocked(SIGKILL), 0);
    UNLESS_QEMU IS(is_blocked(SIGSTOP), 0);
    IS(kill(getpid(), 0), 0);
    IS(kill(0, 0), 0);
    IS(killpg(getpgrp(), 0), 0);
    FAILS(kill(getpid(), 65), EINVAL);
    FAILS(kill(getpid(), -1), EINVAL);
    FAILS(kill(NOBODY, 0), ESRCH);
    FAILS(tgkill(getpid(), NOBODY, 0), ESRCH);
    FAILS(tgkill(NOBODY, gettid(), 0), ESRCH);
    FAILS(tgkill(0, gettid(), 0), EINVAL);
    FAILS(RAW(tkill, -1, 0), EINVAL);
}

PART(handlers) {
    handle(SIGUSR1, record, 0);
    IS(kill(getpid(), SIGUSR1), 0);
    HOLDS(calls == 1 && last.si_code == SI_USER && last.si_pid == getpid());
    HOLDS(sigismember(&mask_in_handler, SIGUSR1));
    UNLESS_QEMU HOLDS(sigismember(&mask_in_handler, SIGHUP));
    IS(is_blocked(SIGUSR1), 0);
    IS(is_blocked(SIGHUP), 0);
    handle(SIGUSR1, record, SA_NODEFER | SA_RESETHAND);
    raise(SIGUSR1);
    HOLDS(last.si_code == SI_TKILL && last.si_uid == getuid());
    HOLDS(!sigismember(&mask_in_handler, SIGUSR1));
    struct sigaction after;
    sigaction(SIGUSR1, 0, &after);
    HOLDS(after.sa_handler == SIG_DFL && after.sa_flags & SA_NODEFER);
    raise(SIGCHLD), raise(SIGWINCH), raise(SIGCONT);

    int ends[2];
    handle(SIGPIPE, record, 0);
    pipe(ends), close(ends[0]);
    FAILS(write(ends[1], "x", 1), EPIPE);
    IS(last.si_signo, SIGPIPE);
}

PART(pending) {
    handle(SIGUSR1, record, 0), handle(SIGRTMIN, record, 0);
    sigprocmask(SIG_BLOCK, only(SIGUSR1), 0), sigprocmask(SIG_BLOCK, only(SIGRTMIN), 0);
    for (int i = 1; i <= 3; i++) raise(SIGUSR1), sigqueue(getpid(), SIGRTMIN, (union sigval){i});
    HOLDS(calls == 0 && is_pending(SIGUSR1) && is_pending(SIGRTMIN));
    sigprocmask(SIG_SETMASK, only(0), 0);
    HOLDS(calls == 4 && values == 123);

    sigprocmask(SIG_BLOCK, only(SIGTERM), 0);
    raise(SIGTERM);
    signal(SIGTERM, SIG_IGN);
    HOLDS(!is_pending(SIGTERM));
    raise(SIGTERM);
    HOLDS(is_pending(SIGTERM));
    siginfo_t info;
    IS(sigwaitinfo(only(SIGTERM), &info), SIGTERM);
    IS(info.si_pid, getpid());
    FAILS(sigtimedwait(only(SIGTERM), 0, MILLISECONDS(1)), EAGAIN);

    sigprocmask(SIG_BLOCK, only(SIGUSR1), 0);
    raise(SIGUSR1);
    FAILS(sigsuspend(only(SIGINT)), EINTR);
    HOLDS(calls == 5 && is_blocked(SIGUSR1) && !is_blocked(SIGINT));
    UNLESS_QEMU HOLDS(sigismember(&mask_in_handler, SIGINT));
    raise(SIGUSR1);
    FAILS(ppoll(0, 0, MILLISECONDS(0), only(0)), EINTR);
    IS(ppoll(0, 0, MILLISECONDS(1), only(0)), 0);
    HOLDS(calls == 6 && is_blocked(SIGUSR1));
}

static void unprotect(int signal, siginfo_t *info, void *context) {
    record(signal, info, context);
    mprotect((void *)((long)info->si_addr & -PAGE), PAGE, PROT_READ | PROT_WRITE);
    sigaddset(&((ucontext_t *)context)->uc_sigmask, SIGINT);
}

PART(faults) {
    handle(SIGSEGV, leave, 0);
    if (!sigsetjmp(escape, 1)) *(volatile char *)BAD = 0;
    HOLDS(last.si_code == SEGV_MAPERR && last.si_addr == BAD);
    if (!sigsetjmp(escape, 1)) ((void (*)(void))spare)();
    HOLDS(last.si_code == SEGV_ACCERR && last.si_addr == spare);
    handle(SIGSEGV, unprotect, 0);
    volatile char *page = mmap(0, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    page[5] = 7;
    HOLDS(page[5] == 7 && last.si_code == SEGV_ACCERR && last.si_addr == page + 5);
    HOLDS(is_blocked(SIGINT));
#ifdef __riscv
    handle(SIGILL, leave, 0), handle(SIGTRAP, leave, 0), handle(SIGBUS, leave, 0);
    if (!sigsetjmp(escape, 1)) __asm__("unimp");
    HOLDS(last.si_signo == SIGILL && last.si_code == ILL_ILLOPC);
    if (!sigsetjmp(escape, 1)) __asm__("ebreak");
    HOLDS(last.si_signo == SIGTRAP && last.si_code == TRAP_BRKPT);
    if (!sigsetjmp(escape, 1)) __asm__("amoadd.w zero, zero, (%0)" : : "r"(page + 1));
    HOLDS(last.si_signo == SIGBUS && last.si_code == BUS_ADRALN);
#endif
}

static void on_spare(int signal, siginfo_t *info, void *context) {
    FAILS(sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, 0), EPERM);
    IS(((ucontext_t *)context)->uc_stack.ss_sp, spare);
    raise(SIGUSR1);
    HOLDS(frame > spare && frame < (char *)__builtin_frame_address(0));
}

static int dive(volatile char *above) {
    volatile char room[10000];
    return room[0] = *above, dive(room) + room[1];
}

static void *overflow(void *unused) {
    stack_t stack;
    IS(sigaltstack(0, &stack), 0);
    IS(stack.ss_flags, SS_DISABLE);
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, 0);
    if (!sigsetjmp(escape, 1)) dive(spare);
    return (void *)(long)last.si_signo;
}

PART(alternate_stack) {
    stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare}, old;
    FAILS(sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = 100}, 0), ENOMEM);
    FAILS(sigaltstack(&(stack_t){.ss_flags = 4, .ss_size = sizeof spare}, 0), EINVAL);
    IS(sigaltstack(&stack, &old), 0);
    IS(old.ss_flags, SS_DISABLE);
    handle(SIGUSR1, record, 0);
    raise(SIGUSR1);
    HOLDS(stack_in_handler.ss_flags == 0 && stack_in_handler.ss_sp == spare);
    handle(SIGUSR1, record, SA_ONSTACK), handle(SIGUSR2, on_spare, SA_ONSTACK);
    raise(SIGUSR2);
    IS(stack_in_handler.ss_flags, SS_ONSTACK);
    handle(SIGSEGV, leave, SA_ONSTACK);
    if (!sigsetjmp(escape, 1)) dive(spare);
    HOLDS(last.si_signo == SIGSEGV && last.si_code > 0);
    last.si_signo = 0;
    IS(join(start(overflow, 0)), SIGSEGV);
    UNLESS_QEMU {
        stack.ss_flags = 1 << 31;  // SS_AUTODISARM
        IS(sigaltstack(&stack, 0), 0);
        IS(raise(SIGUSR1), 0);
        IS(stack_in_handler.ss_flags, SS_DISABLE);
        IS(sigaltstack(0, &old), 0);
        IS(old.ss_size, sizeof spare);
    }
}

static int ends[2];
static void feed(int signal, siginfo_t *info, void *context) {
    static int ticks;
    if (++ticks == 3) write(ends[1], "x", 1);
}

PART(interruptions) {
    char byte;
    sem_t empty;
    struct timespec rest = {50};
    pipe(ends), sem_init(&empty, 0, 0);
    handle(SIGALRM, record, 0);
    alarm_every(5000);
    FAILS(read(ends[0], &byte, 1), EINTR);
    FAILS(sem_wait(&empty), EINTR);
    FAILS(pause(), EINTR);
    IS(last.si_code, SI_KERNEL);
    handle(SIGALRM, record, SA_RESTART);
    FAILS(nanosleep(&rest, &rest), EINTR);
    HOLDS(rest.tv_sec > 40 && rest.tv_sec <= 50 && rest.tv_nsec > 0);
    FAILS(poll(0, 0, -1), EINTR);
    ONLY_RV64 FAILS(sigwaitinfo(only(SIGUSR1), 0), EINTR);
    handle(SIGALRM, feed, SA_RESTART);
    IS(read(ends[0], &byte, 1), 1);
    signal(SIGALRM, SIG_IGN);
    IS(nanosleep(MILLISECONDS(20), 0), 0);
}

PART(timers) {
    struct itimerval timer;
    IS(alarm(50), 0);
    HOLDS(!getitimer(ITIMER_REAL, &timer) && timer.it_value.tv_sec > 40 && alarm(0) > 40);
    FAILS(getitimer(3, &timer), EINVAL);
    FAILS(setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, 1000000}}, 0), EINVAL);
    handle(SIGALRM, record, 0), handle(SIGPROF, record, 0);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 5000}}, 0);
    while (!calls) {}
    IS(last.si_signo, SIGPROF);
    // Every register survives a handler, wherever it strikes.
    alarm_every(500);
    double sum = 0;
    long count = 0;
    for (; calls < 30; count++) sum += 0.5;
    alarm_every(0);
    IS(sum * 2, count);
}

static volatile int worker;
static void *await_call(void *spins) {
    sigprocmask(SIG_SETMASK, only(0), 0);
    worker = gettid();
    while (!calls)
        if (!spins) usleep(900);
    return 0;
}

static void *await_signal(void *unused) { return (void *)(long)sigwaitinfo(only(SIGUSR2), 0); }

// Not at once, since pthread_create blocks every signal for a moment.
static void *send_to_process(void *unused) {
    usleep(10000);
    return (void *)(long)kill(getpid(), SIGUSR1);
}

PART(other_threads) {
    handle(SIGUSR1, record, 0);
    for (long spins = 0; spins < 2; spins++) {
        calls = 0;
        pthread_t thread = start(await_call, (void *)spins);
        IS(pthread_kill(thread, 0), 0);
        IS(pthread_kill(thread, SIGUSR1), 0);
        IS(join(thread), 0);
        IS(receiver, worker);
    }
    join(start(send_to_process, 0));
    UNLESS_QEMU IS(receiver, gettid());
    sigprocmask(SIG_BLOCK, only(SIGUSR1), 0), sigprocmask(SIG_BLOCK, only(SIGUSR2), 0);
    calls = 0;
    kill(getpid(), SIGUSR1);
    join(start(await_call, 0));
    IS(receiver, worker);

    // A signal for one thread is no other's to take.
    pthread_t waiter = start(await_signal, 0);
    raise(SIGUSR2);
    usleep(5000);
    IS(pthread_tryjoin_np(waiter, 0), EBUSY);
    kill(getpid(), SIGUSR2);
    IS(join(waiter), SIGUSR2);
    HOLDS(is_pending(SIGUSR2));
}

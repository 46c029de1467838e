// What depends on the width of a register: the sizes of structures, and values of 64 bits.
#include "expect.h"
#include <fenv.h>

#define WORD sizeof(long)
// The call succeeds, and writes the first `size` bytes of `room`.
#define FILLS(call, size) (memset(room, 0xA5, sizeof room), HOLDS((call) != -1), IS(filled(), size))

static _Alignas(16) unsigned char room[512];

static int filled(void) {
    int end = sizeof room;
    while (end && room[end - 1] == 0xA5) end--;
    return end;
}

PART(sizes) {
    UNLESS_QEMU FILLS(RAW(sysinfo, room), WORD == 8 ? 112 : 64);
    FILLS(RAW(times, room), 4 * WORD);
    FILLS(RAW(getrusage, RUSAGE_SELF, room), 18 * WORD);
    FILLS(RAW(getitimer, ITIMER_REAL, room), 4 * WORD);
    FILLS(RAW(clock_gettime, CLOCK_REALTIME, room), 16);
    FILLS(RAW(prlimit64, 0, RLIMIT_CORE, 0, room), 16);
    UNLESS_QEMU FILLS(RAW(rt_sigaction, SIGUSR1, 0, room, 8), 2 * WORD + 8);
    FILLS(RAW(rt_sigprocmask, SIG_BLOCK, 0, room, 8), 8);
    FILLS(RAW(sigaltstack, 0, room), 3 * WORD);
    FILLS(RAW(statx, AT_FDCWD, "box/file", 0, 0x7FF, room), 256);
}

static void ignore(int signal) {}

PART(far_times) {
    struct timespec rest, ages = {1LL << 32};
    signal(SIGALRM, ignore);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 20000}, {0, 20000}}, 0);
    FAILS(nanosleep(&ages, &rest), EINTR);
    HOLDS(rest.tv_sec > ages.tv_sec - 100 && rest.tv_sec <= ages.tv_sec);
    IS(clock_nanosleep(CLOCK_REALTIME, TIMER_ABSTIME, &ages, 0), EINTR);
    FAILS(ppoll(0, 0, &ages, 0), EINTR);
    FAILS(pselect(0, 0, 0, 0, &ages, 0), EINTR);
}

#define SET(name, value) asm volatile("fmv.d " #name ", %0" : : "f"(value))
#define GET(name) ({ double value; asm volatile("fmv.d %0, " #name : "=f"(value)); value; })
static const double THIRD = 1.0 / 3;

// fs10 and fs11 are f26 and f27.
static void change_registers(int signal, siginfo_t *info, void *context) {
    ucontext_t *saved = context;
    double *registers = (double *)&saved->uc_mcontext.__fpregs;
    HOLDS(registers[27] == THIRD && sigismember(&saved->uc_sigmask, 40));
    HOLDS(info->si_pid == getpid() && info->si_uid == getuid());
    IS(info->si_value.sival_ptr, room);
    registers[26] = -THIRD;
}

static void *clobber(void *unused) {
    SET(fs11, 7e300);
    fesetround(FE_TOWARDZERO);
    return (void *)-PAGE;
}

PART(doubles) {
    sigset_t blocked;
    sigemptyset(&blocked), sigaddset(&blocked, 40), sigprocmask(SIG_BLOCK, &blocked, 0);
    struct sigaction action = {.sa_sigaction = change_registers, .sa_flags = SA_SIGINFO};
    sigaction(SIGUSR1, &action, 0);
    fesetround(FE_UPWARD);
    SET(fs11, THIRD);
    sigqueue(getpid(), SIGUSR1, (union sigval){.sival_ptr = room});
    HOLDS(GET(fs10) == -THIRD);
    IS(join(start(clobber, 0)), -PAGE);
    HOLDS(GET(fs11) == THIRD && fegetround() == FE_UPWARD);
}

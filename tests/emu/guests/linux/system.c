#include "expect.h"
#include <sched.h>
#include <sys/auxv.h>
#include <sys/random.h>
#include <sys/sysinfo.h>
#include <sys/times.h>
#include <sys/utsname.h>

static struct timespec when;

static void *work(void *unused) {
    while (milliseconds(CLOCK_THREAD_CPUTIME_ID) < 60) {}
    return 0;
}

PART(clocks) {
    FAILS(clock_gettime(99, &when), EINVAL);
    FAILS(clock_getres(99, &when), EINVAL);
    FAILS(RAW(clock_gettime, CLOCK_REALTIME, 0), EFAULT);
    IS(clock_getres(CLOCK_MONOTONIC, 0), 0);
    HOLDS(labs(milliseconds(CLOCK_TAI) / 1000 - time(0)) < 99);
    struct timezone zone = {-9999, 9};
    ONLY_RV64 HOLDS(!RAW(gettimeofday, 0, &zone) && zone.tz_minuteswest != -9999);

    long long before = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    usleep(100000);
    HOLDS(milliseconds(CLOCK_PROCESS_CPUTIME_ID) - before < 90);
    before = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    join(start(work, 0));
    clockid_t own, whole;
    IS(pthread_getcpuclockid(pthread_self(), &own), 0);
    IS(clock_getcpuclockid(getpid(), &whole), 0);
    HOLDS(milliseconds(whole) - milliseconds(own) >= 59 && milliseconds(own) >= before);

    struct rusage usage;
    struct tms ticks;
    HOLDS(!getrusage(RUSAGE_SELF, &usage) && usage.ru_maxrss > 0);
    IS(getrusage(RUSAGE_CHILDREN, &usage), 0);
    IS(usage.ru_utime.tv_usec, 0);
    IS(usage.ru_maxrss, 0);
    FAILS(getrusage(5, &usage), EINVAL);
    FAILS(getrusage(RUSAGE_SELF, 0), EFAULT);
    HOLDS(times(0) <= times(&ticks) && ticks.tms_utime + ticks.tms_stime >= 4);
}

PART(sleeps) {
    FAILS(nanosleep(&(struct timespec){0, 1000000000}, 0), EINVAL);
    FAILS(nanosleep(&(struct timespec){-1, 0}, 0), EINVAL);
    ONLY_RV64 UNLESS_QEMU FAILS(RAW(nanosleep, BAD, 0), EFAULT);
    IS(clock_nanosleep(99, 0, MILLISECONDS(1), 0), EINVAL);
    IS(clock_nanosleep(CLOCK_MONOTONIC_RAW, 0, MILLISECONDS(1), 0), ENOTSUP);
    clockid_t clocks[] = {CLOCK_REALTIME, CLOCK_MONOTONIC, CLOCK_BOOTTIME, CLOCK_TAI};
    for (int i = 0; i < 4; i++) {
        long long end = milliseconds(clocks[i]) + 10;
        when = (struct timespec){end / 1000, end % 1000 * 1000000};
        IS(clock_nanosleep(clocks[i], TIMER_ABSTIME, &when, 0), 0);
        HOLDS(milliseconds(clocks[i]) >= end);
        IS(clock_nanosleep(clocks[i], TIMER_ABSTIME, MILLISECONDS(1), 0), 0);
    }
}

PART(limits) {
    struct rlimit limit;
    FAILS(getrlimit(99, &limit), EINVAL);
    ONLY_RV64 FAILS(RAW(getrlimit, RLIMIT_CORE, 0), EFAULT);
    FAILS(prlimit(NOBODY, RLIMIT_CORE, 0, &limit), ESRCH);
    FAILS(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, 1}), EINVAL);
    IS(setrlimit(RLIMIT_CPU, &(struct rlimit){500, 600}), 0);
    IS(prlimit(getpid(), RLIMIT_CPU, &(struct rlimit){400, 600}, &limit), 0);
    HOLDS(limit.rlim_cur == 500 && limit.rlim_max == 600);
    IS(getrlimit(RLIMIT_CPU, &limit), 0);
    IS(limit.rlim_cur, 400);
    FAILS(setrlimit(RLIMIT_NOFILE, &(struct rlimit){9, RLIM_INFINITY}), EPERM);
}

PART(machine) {
    HOLDS(getppid() != getpid() && gettid() == getpid() && getpgrp() > 0);
    HOLDS(getauxval(AT_UID) == getuid() && getauxval(AT_EXECFN) && !getauxval(AT_SECURE));
    FAILS(getpgid(NOBODY), ESRCH);
    FAILS(uname(0), EFAULT);
    struct sysinfo info;
    HOLDS(!sysinfo(&info) && info.procs > 0 && info.mem_unit == 1 && info.freeram < info.totalram);
    UNLESS_QEMU FAILS(sysinfo(0), EFAULT);

    cpu_set_t cores;
    IS(sched_getaffinity(0, sizeof cores, &cores), 0);
    IS(sched_setaffinity(0, sizeof cores, &cores), 0);
    FAILS(sched_getaffinity(0, sizeof(long) / 2, &cores), EINVAL);
    FAILS(sched_getaffinity(NOBODY, sizeof cores, &cores), ESRCH);
    FAILS(sched_setaffinity(0, sizeof cores, &(cpu_set_t){0}), EINVAL);

    static char bytes[5000];
    IS(getrandom(bytes, sizeof bytes, GRND_NONBLOCK), sizeof bytes);
    IS(getrandom(bytes, 0, 0), 0);
    FAILS(getrandom(bytes, 1, 0x100), EINVAL);
    FAILS(getrandom(BAD, 1, 0), EFAULT);
}

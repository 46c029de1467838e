// SysY's timers: silent until exit, then a line for each interval and a total, on standard error.
#include "runtime.h"

enum { MONOTONIC_CLOCK = 1, NO_LINE = -1 };

struct interval {
    struct interval *next;
    int first_line, last_line;
    int64_t microseconds;
};

static struct interval *intervals, **intervals_end = &intervals;
static int64_t started_at;
static int started_line;

NOINLINE static int64_t microseconds_now(void) {
    static int64_t time[2];  // Stays zero where there is no clock.
    syscall3(SYS_CLOCK_GETTIME, MONOTONIC_CLOCK, (long)time, 0);
    return time[0] * 1'000'000 + time[1] / 1000;
}

NOINLINE static void print_duration(int64_t microseconds) {
    long seconds = microseconds / 1'000'000;
    __rvcc_printf_error(": %ldH-%ldM-%ldS-%ldus\n", seconds / 3600, seconds / 60 % 60, seconds % 60,
                        (long)(microseconds % 1'000'000));
}

static void print_intervals(void) {
    int64_t total = 0;
    for (struct interval *each = intervals; each; each = each->next) {
        const char *label = each->last_line == NO_LINE ? "Timer" : "Timer@%04d-%04d";
        __rvcc_printf_error(label, each->first_line, each->last_line);
        print_duration(each->microseconds);
        total += each->microseconds;
    }
    __rvcc_printf_error("TOTAL");
    print_duration(total);
}

void __rvcc_start_timer(int line) {
    started_line = line;
    started_at = microseconds_now();
}

NOINLINE void __rvcc_stop_timer(int line) {
    int64_t elapsed = microseconds_now() - started_at;
    struct interval *interval = __rvcc_malloc(sizeof *interval);
    if (!interval) return;
    if (!intervals) __rvcc_atexit(print_intervals);
    interval->next = nullptr;
    interval->first_line = started_line;
    interval->last_line = line;
    interval->microseconds = elapsed;
    *intervals_end = interval;
    intervals_end = &interval->next;
}

EXPORT(_sysy_starttime, __rvcc_start_timer);
EXPORT(_sysy_stoptime, __rvcc_stop_timer);
PUBLIC void starttime(void) { __rvcc_start_timer(NO_LINE); }
PUBLIC void stoptime(void) { __rvcc_stop_timer(NO_LINE); }

#include "expect.h"
#include <fenv.h>
#include <linux/futex.h>
#include <sched.h>
#include <stdatomic.h>

static atomic_int word, other, cleaned;
static pthread_mutex_t lock;

static long futex(void *address, int operation, int value, long fourth, void *second, int last) {
    return RAW(futex, address, operation | FUTEX_PRIVATE_FLAG, value, fourth, second, last);
}

static void *count(void *unused) {
    for (int i = 0; i < 100000; i++)
        for (int old = word; !atomic_compare_exchange_weak(&word, &old, old + 1);) {}
    return 0;
}

static void *round_down(void *unused) {
    int inherited = fegetround();
    fesetround(FE_DOWNWARD);
    return (void *)(long)inherited;
}

PART(registers) {
    pthread_t threads[] = {start(count, 0), start(count, 0), start(count, 0)};
    IS(join(threads[0]), 0);
    IS(join(threads[1]), 0);
    IS(join(threads[2]), 0);
    IS(word, 300000);
    fesetround(FE_UPWARD);
    IS(join(start(round_down, 0)), FE_UPWARD);
    IS(fegetround(), FE_UPWARD);
}

static void *wait_for_bits(void *bits) {
    return (void *)futex(&word, FUTEX_WAIT_BITSET, 0, 0, 0, (long)bits);
}

// Requeuing onto the same word only counts.
static void await_waiters(int number) {
    while (futex(&word, FUTEX_REQUEUE, 0, INT_MAX, &word, 0) < number) sched_yield();
}

PART(futexes) {
    FAILS(futex(&word, FUTEX_WAIT, 1, 0, 0, 0), EAGAIN);
    FAILS(futex(&word, FUTEX_WAIT, 0, (long)MILLISECONDS(1), 0, 0), ETIMEDOUT);
    FAILS(futex(&word, FUTEX_WAIT, 1, (long)MILLISECONDS(-1), 0, 0), EINVAL);
    FAILS(futex(&word, FUTEX_WAIT_BITSET, 0, (long)MILLISECONDS(1), 0, 1), ETIMEDOUT);
    FAILS(futex(&word, FUTEX_WAIT_BITSET, 0, 0, 0, 0), EINVAL);
    FAILS(futex((char *)&word + 1, FUTEX_WAKE, 1, 0, 0, 0), EINVAL);
    FAILS(futex(BAD, FUTEX_WAIT, 0, 0, 0, 0), EFAULT);
    FAILS(futex(&word, 99, 0, 0, 0, 0), ENOSYS);
    FAILS(futex(&word, FUTEX_CMP_REQUEUE, 1, 1, &other, 5), EAGAIN);

    pthread_t threads[4];
    for (int i = 0; i < 4; i++) {
        threads[i] = start(wait_for_bits, (void *)(1L << i));
        await_waiters(i + 1);
    }
    IS(futex(&word, FUTEX_WAKE_BITSET, 9, 0, 0, 4), 1);
    IS(join(threads[2]), 0);
    IS(futex(&word, FUTEX_CMP_REQUEUE, 1, 1, &other, 0), 2);
    IS(join(threads[0]), 0);
    IS(futex(&word, FUTEX_WAKE, 9, 0, 0, 0), 1);
    IS(join(threads[3]), 0);
    int add_if_zero = FUTEX_OP(FUTEX_OP_ADD, 5, FUTEX_OP_CMP_EQ, 0);
    IS(futex(&word, FUTEX_WAKE_OP, 1, 1, &other, add_if_zero), 1);
    IS(join(threads[1]), 0);
    IS(other, 5);
}

static void *take_lock(void *unused) { return (void *)(long)pthread_mutex_lock(&lock); }

static void *take_in_turn(void *unused) {
    for (int i = 0; i < 20; i++) {
        pthread_mutex_lock(&lock);
        int old = word;
        sched_yield();
        word = old + 1;
        pthread_mutex_unlock(&lock);
    }
    return 0;
}

static void *take_briefly(void *unused) {
    return (void *)(long)pthread_mutex_timedlock(&lock, MILLISECONDS(1));
}

PART(locks) {
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    UNLESS_QEMU {
        pthread_mutexattr_setrobust(&kind, PTHREAD_MUTEX_ROBUST);
        pthread_mutexattr_setpshared(&kind, PTHREAD_PROCESS_SHARED);  // Else musl does it all.
        IS(pthread_mutex_init(&lock, &kind), 0);
        IS(join(start(take_lock, 0)), 0);
        IS(pthread_mutex_lock(&lock), EOWNERDEAD);
        IS(pthread_mutex_consistent(&lock), 0);
        IS(pthread_mutex_unlock(&lock), 0);
        FAILS(RAW(set_robust_list, 0, 1), EINVAL);
        long head, size;
        HOLDS(!RAW(get_robust_list, 0, &head, &size) && head && size == 3 * sizeof(long));
    }
    pthread_mutexattr_setrobust(&kind, PTHREAD_MUTEX_STALLED);
    pthread_mutexattr_setprotocol(&kind, PTHREAD_PRIO_INHERIT);
    IS(pthread_mutex_init(&lock, &kind), 0);
    pthread_t threads[] = {start(take_in_turn, 0), start(take_in_turn, 0)};
    IS(join(threads[0]), 0);
    IS(join(threads[1]), 0);
    IS(word, 40);
    pthread_mutex_lock(&lock);
    IS(join(start(take_briefly, 0)), ETIMEDOUT);
}

static void clean(void *unused) { cleaned++; }

static void *linger(void *way) {
    int ends[2];
    pthread_cond_t never = PTHREAD_COND_INITIALIZER;
    pthread_cleanup_push(clean, 0);
    pipe(ends);
    if (way == (void *)0) sleep(99);
    if (way == (void *)1) read(ends[0], ends, 1);
    if (way == (void *)2) pthread_mutex_lock(&lock), pthread_cond_wait(&never, &lock);
    pthread_setcanceltype(PTHREAD_CANCEL_ASYNCHRONOUS, 0);
    for (;;) {}
    pthread_cleanup_pop(0);
}

PART(cancelling) {
    for (long way = 0; way < 4; way++) {
        pthread_t thread = start(linger, (void *)way);
        usleep(5000);
        IS(pthread_cancel(thread), 0);
        IS(join(thread), PTHREAD_CANCELED);
    }
    IS(cleaned, 4);
}

static int set_word(void *unused) { return word = RAW(gettid), 0; }

#if __riscv_xlen == 32  // musl's clone refuses to make a thread, but the function beneath it does.
int __clone(int (*)(void *), void *, int, void *, ...);
#define clone(...) checked(__clone(__VA_ARGS__))
static int checked(int result) { return result < 0 ? errno = -result, -1 : result; }
#endif

PART(cloning) {
    static _Alignas(16) char stack[1 << 14];
    static int parents, childs = -1;
    int flags = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM;
    FAILS(clone(set_word, stack + sizeof stack, CLONE_THREAD, 0), EINVAL);
    flags |= CLONE_PARENT_SETTID | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID;
    int thread = clone(set_word, stack + sizeof stack, flags, 0, &parents, 0, &childs);
    for (int seen; (seen = *(volatile int *)&childs);)
        RAW(futex, &childs, FUTEX_WAIT, seen, MILLISECONDS(5));
    HOLDS(thread == parents && thread == word && thread != getpid());
}

static void *announce(void *unused) { return word = 1, unused; }

PART(sleeping_yields) {
    pthread_t thread = start(announce, 0);
    int naps = 0;
    for (; !word; naps++) usleep(0);
    UNLESS_QEMU HOLDS(naps < 100);
    join(thread);
}

static void *outlive(void *first) {
    IS(join((pthread_t)first), 7);
    IS(kill(getpid(), 0), 0);
    puts("done");
    return 0;
}

PART(first_thread_ends_first) {
    start(outlive, (void *)pthread_self());
    pthread_exit((void *)7);
}

// Correct C that passes control, or uses registers, in each unusual way.
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((noinline))

static jmp_buf escape;
static volatile int signalled, one = 1;

APART static int sum(int count, ...) {
    va_list rest;
    va_start(rest, count);
    int total = 0;
    while (count--) total += va_arg(rest, int);
    va_end(rest);
    return total;
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

// GCC knows which registers this spares, and keeps its caller's values in them.
APART static int next(int x) { return x + one; }

APART static int triangle(int n) {
    int total = 0;
    for (int i = 0; i < n; i = next(i)) total += i + 1;
    return total;
}

APART static int dive(int depth) {
    if (!depth) longjmp(escape, 7);
    return dive(depth - one) * next(depth) + triangle(depth);
}

static void handle(int number) { signalled = next(number - 1); }

static void *work(void *unused) {
    long total = 0;
    for (int i = 0; i < 50000; i++) total += triangle(one);
    return (void *)(total / 50);
}

int main(void) {
    int numbers[] = {3, 1, 2};
    qsort(numbers, 3, sizeof *numbers, compare);
    int escaped = setjmp(escape);
    if (!escaped) dive(5);
    signal(SIGUSR1, handle);
    raise(SIGUSR1);
#ifdef __riscv_atomic
    pthread_t thread;
    pthread_create(&thread, NULL, work, NULL);
    void *mine = work(NULL), *theirs;
    pthread_join(thread, &theirs);
#else
    void *mine = work(NULL), *theirs = work(NULL);
#endif
    printf("%d %d %d %d %d %d %d %ld\n", sum(3, 1, 2, 3), numbers[0], numbers[1], numbers[2],
           triangle(10 * one), escaped, signalled, (long)mine + (long)theirs);
}

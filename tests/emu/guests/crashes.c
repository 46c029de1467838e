// Prints a line, and then crashes in the way that its argument names.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int fixed = 2;
static int *nowhere;
static void (*no_function)(void);

static int pong(int depth);
static int ping(int depth) { return pong(depth + 1) + 1; }
static int pong(int depth) { return ping(depth + 1) + 1; }

static void spoil_return(void) {
    ((long *)__builtin_frame_address(0))[-1] = 0x12345678;
    getenv("a call, so that ra is saved");
}  // return

int main(int count, char **words) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const char *way = words[1];
    printf("before\n");
    if (!strcmp(way, "null")) return nowhere[3];  // null
    if (!strcmp(way, "constant")) *(volatile int *)&fixed = 3;  // constant
    if (!strcmp(way, "call")) no_function();  // call
    if (!strcmp(way, "library")) return strlen((char *)nowhere);  // library
    if (!strcmp(way, "abort")) abort();  // abort
    if (!strcmp(way, "return")) spoil_return();
    if (!strcmp(way, "recursion")) return ping(0);
    if (!strcmp(way, "freed")) {
        char *block = malloc(1 << 20);
        block[5000] = 1;
        free(block);
        return block[5000];  // freed
    }
    if (!strcmp(way, "deadlock")) pthread_mutex_lock(&lock), pthread_mutex_lock(&lock);  // deadlock
    for (;;) {}  // endless
}

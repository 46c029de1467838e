// Something for gdb to look at. Its argument names the part to run.
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int total, limit = 4;
const int fixed = 7;

int square(int x) { return x * x; }
double half(double x) { return x / 2; }

int sum(void) {
    for (int i = 1; i <= limit; i++)
        total += square(i);  // add
    return total;
}

void handler(int signal) {
    printf("handled %d\n", signal);
    exit(9);
}

void *work(void *name) {
    for (int i = 0; i < 3; i++)
        square(i);  // work
    return name;
}

int main(int count, char **words) {
    const char *part = count > 1 ? words[1] : "";
    if (!strcmp(part, "handle")) signal(SIGSEGV, handler), signal(SIGUSR1, handler);
    if (!strcmp(part, "handle") || !strcmp(part, "crash"))
        return *(volatile int *)8;  // crash
    if (!strcmp(part, "abort")) abort();
    if (!strcmp(part, "open")) return fopen("debugged.elf", "r") ? 1 : 2;
    if (!strcmp(part, "echo")) return printf("got %c\n", getchar()), 0;
    if (!strcmp(part, "spin") || !strcmp(part, "sleep")) {
        puts("ready");
        while (limit) if (part[1] == 'l') sleep(1);
        return 6;
    }
    if (!strcmp(part, "threads")) {
        pthread_t threads[2];
        for (int i = 0; i < 2; i++) pthread_create(&threads[i], 0, work, 0);
        for (int i = 0; i < 2; i++) pthread_join(threads[i], 0);
        return 0;
    }
    printf("sum %d\n", sum());
    return fixed;
}

// Ends in the way that its argument names.
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static volatile int total;

static void nothing(int signal) {}
static void *spin(void *unused) { for (;;) {} }
static void *end_last(void *unused) { return usleep(10000), (void *)syscall(SYS_exit, 5); }
static void *read_input(void *unused) { return (void *)read(0, &(char){0}, 1); }

static void *race(void *unused) {
    for (int i = 0; i < 100000; i++) total++;
    return 0;
}

int main(int count, char **words) {
    const char *way = words[1];
    pthread_t thread;
    int ends[2];
    if (!strcmp(way, "alarm")) ualarm(1000, 0), spin(0);
    if (!strcmp(way, "pipe")) pipe(ends), close(ends[0]), write(ends[1], "x", 1);
    if (!strcmp(way, "thread"))
        pthread_create(&thread, 0, spin, 0), sched_yield(), pthread_kill(thread, SIGTERM);
    if (!strcmp(way, "last")) pthread_create(&thread, 0, end_last, 0), syscall(SYS_exit, 4);
    if (!strcmp(way, "blocked")) signal(SIGSEGV, nothing), sighold(SIGSEGV), *(volatile int *)8 = 0;
    if (!strcmp(way, "ignored")) signal(SIGSEGV, SIG_IGN), *(volatile int *)8 = 0;
    if (!strcmp(way, "pause")) pause();
    if (!strcmp(way, "mapped")) {
        *(char *)mmap(0, 1, PROT_WRITE, MAP_SHARED, open("box/file", O_RDWR), 0) = 'j';
        raise(SIGKILL);
    }
    if (!strcmp(way, "race")) {
        pthread_create(&thread, 0, race, 0), race(0), pthread_join(thread, 0);
        printf("%d\n", total);
    }
    if (!strcmp(way, "input")) {
        pthread_create(&thread, 0, read_input, 0), usleep(10000), write(1, "awake\n", 6);
        pthread_join(thread, 0);
    }
    return 0;
}

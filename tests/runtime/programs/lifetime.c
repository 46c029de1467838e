#include "check.h"

static _Thread_local int counter = 5, zeros[100];

__attribute__((constructor(200))) static void early(void) { printf("early %d\n", counter++); }
__attribute__((constructor)) static void late(int count) { printf("late %d\n", count); }
__attribute__((destructor(200))) static void last(void) { puts("last"); }
__attribute__((destructor)) static void first(void) { puts("first"); }

static void added_late(void) { puts("added while exiting"); }
static void handler(void) { printf("handler %d\n", counter++); }
static void adding_handler(void) { atexit(added_late); }

int main(int count, char **arguments, char **environment) {
    zeros[99] += count;
    printf("%d %d %d\n", zeros[99], arguments[count] == NULL, environment == arguments + count + 1);
    for (int i = 0; i < 40; i++) atexit(i == 20 ? adding_handler : handler);
    printf("no newline");
    exit(300);
}

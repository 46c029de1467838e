// A valid program whose memory the C library reads, writes, moves and frees.
#define _GNU_SOURCE
#include <assert.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

struct big {
    long first, unset, last;
};

static jmp_buf landing;
static _Thread_local int *kept;

static int by_text(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

__attribute__((noinline)) static long ends(struct big big) { return big.first + big.last; }

__attribute__((noinline)) static void dive(int depth) {
    volatile int scratch[depth + 1];
    scratch[depth] = depth;
    if (depth == 20) longjmp(landing, 1);
    dive(scratch[depth] + 1);
}

static void parse(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsscanf(text, format, arguments);
    va_end(arguments);
}

int main(void) {
    char *words[] = {strdup("pear, the longest"), strcpy(malloc(4), "fig"), strdup("apple")};
    qsort(words, 3, sizeof *words, by_text);
    assert(words[0][4] == 'e' && words[2][16] == 't');
    for (int i = 0; i < 3; i++) free(words[i]);

    size_t room = 2;
    char *line = malloc(room), contents[] = "a line that is longer than its block\n";
    FILE *file = fmemopen(contents, sizeof contents, "r");
    assert(getline(&line, &room, file) > 30 && line[30] == ' ');
    free(line);

    if (!setjmp(landing)) dive(0);
    int number, other;
    parse("42", "%d", &number);
    kept = &other;
    *kept = 1;
    struct big big;
    big.first = number, big.last = other;
    assert(ends(big) == 43);

    struct iovec part = {"fine\n", 5};
    writev(1, &part, 1);
}

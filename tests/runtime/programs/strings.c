#define __NO_CTYPE
#include "check.h"
#include <ctype.h>

static _Alignas(8) char area[1400];

static void show_area(void) {
    unsigned hash = 0;
    for (size_t i = 0; i < sizeof area; i++) hash = hash * 31 + area[i];
    printf("%x ", hash);
}

static void show(const char *found) { printf("%td ", found ? found - area : -1); }
static int sign(int value) { return (value > 0) - (value < 0); }

static char *any_text(char *to) {
    char *text = to + below(2) * below(8);
    size_t length = below(below(2) ? 6 : 40);
    for (size_t i = 0; i < length; i++) text[i] = below(6) ? 'a' : "b\x80\x01"[below(3)];
    text[length] = '\0';
    return text;
}

int main(void) {
    for (int i = 0; i < ROUNDS; i++) {
        size_t size = below(below(2) ? 40 : 600), near = below(2) ? 20 : 700;
        for (size_t j = 0; j < sizeof area; j++) area[j] = j * 7 + i;
        show(memmove(area + below(near), area + below(near), size)), show_area();
        show(memcpy(area + below(16), area + 700 + below(16), size)), show_area();
        show(memchr(area + below(16), below(512), size));
        show(memset(area + below(16), below(512), size)), show_area();

        // Long runs that are equal but for one byte, at any two alignments.
        char *one = area + below(8), *other = area + 700 + below(8);
        memcpy(other, memset(one, 'a', size), size);
        other[below(size + 2)] += below(3) - 1;
        one[size] = other[size] = '\0';
        printf("%d %d ", sign(memcmp(one, other, size)), sign(strcmp(one, other)));
        printf("%d %zu ", sign(strncmp(one, other, below(size + 9))), strlen(other));
        show(strchr(other, 'b')), show(memchr(other, 'b', size)), show(memchr(other, 0, SIZE_MAX));

        char *a = any_text(area), *b = any_text(area + 200), *to = area + 400;
        size = below(30);
        printf("%zu %zu %zu %zu ", strlen(a), strnlen(a, size), strspn(a, b), strcspn(a, b));
        printf("%d %d %d ", sign(strcmp(a, b)), sign(strncmp(a, b, size)), sign(memcmp(a, b, size)));
        show(strchr(a, *b)), show(strrchr(a, *b)), show(strstr(a, b)), show(strpbrk(a, b));
        show(stpcpy(to, a)), show(strcat(to, b)), show(strncat(to, a, size)), show_area();
        show(strcpy(to, b)), show(strncpy(to, a, size)), show_area();
        printf("%s %s ", strdup(a), strndup(a, size));
        for (char *token = strtok(a, "b\x01"); token; token = strtok(NULL, "b\x01")) show(token);
        putchar('\n');
    }
    int (*classes[])(int) = {isalnum, isalpha, isdigit, isgraph, islower,
                             isprint, ispunct, isspace, isupper, isxdigit};
    for (int c = EOF; c < 256; c++) {
        for (size_t i = 0; i < COUNT(classes); i++) putchar(classes[i](c) ? '1' : '0');
        printf(" %d %d\n", tolower(c), toupper(c));
    }
}

/* Everything that a host's va_list is asked to do. */
#include <stdarg.h>

int printf(const char *, ...);
int vprintf(const char *, va_list);

struct pair { int whole; double real; };
struct floats { float x, y, z; };
struct large { long a[5]; };

static double sum(int count, va_list list) {
    double total = 0;
    while (count--)
        total += va_arg(list, int) * va_arg(list, double);
    return total;
}

__attribute__((noinline)) void twice(int count, ...) {
    va_list list, copy;
    va_start(list, count);
    va_copy(copy, list);
    printf("%g ", sum(count, list));
    printf("%g\n", sum(1, copy));
    va_end(copy);
    va_end(list);
}

__attribute__((noinline)) void structs(double scale, ...) {
    va_list list;
    va_start(list, scale);
    struct pair pair = va_arg(list, struct pair);
    struct floats floats = va_arg(list, struct floats);
    struct large large = va_arg(list, struct large);
    int last = va_arg(list, int);
    printf("%d %g %g %g %d %d\n", pair.whole, pair.real * scale, floats.y, floats.z, (int)large.a[4], last);
    va_end(list);
}

__attribute__((noinline)) void say(const char *format, ...) {
    va_list list;
    va_start(list, format);
    vprintf(format, list);
    va_end(list);
}

int main(void) {
    twice(9, 1, .5, 2, .5, 3, .5, 4, .5, 5, .5, 6, .5, 7, .5, 8, .5, 9, .5);
    structs(2, (struct pair){-7, 1.25}, (struct floats){1, 2, 3}, (struct large){{1, 2, 3, 4, 5}}, 6);
    say("%s %d %.2f\n", "text", -3, 0.75);
}

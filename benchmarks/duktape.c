/* Duktape (Debian's duktape-dev) runs a script: calls, objects, strings, sorting and JSON. */
#include "/usr/share/duktape/duktape.c"

static const char script[] =
    "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }"
    "var sieve = [], primes = [];"
    "for (var n = 2; n < 2000; n++) {"
    "  if (sieve[n]) continue;"
    "  primes.push(n);"
    "  for (var m = n * n; m < 2000; m += n) sieve[m] = true;"
    "}"
    "var counts = {};"
    "primes.join(' ').replace(/\\d(\\d)\\b/g, function (all, last) {"
    "  counts[last] = (counts[last] || 0) + 1;"
    "});"
    "var points = primes.slice(0, 100).map(function (p) { return {x: p % 17, y: p / 8}; });"
    "points = JSON.parse(JSON.stringify(points));"
    "var sum = points.reduce(function (total, point) { return total + point.x * point.y; }, 0);"
    "JSON.stringify([fib(16), primes.length, counts, sum, Object.keys(counts).sort()]);";

int main(void) {
    duk_context *context = duk_create_heap_default();
    duk_eval_string(context, script);
    puts(duk_get_string(context, -1));
    duk_destroy_heap(context);
    return 0;
}

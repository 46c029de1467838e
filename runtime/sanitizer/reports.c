// What the sanitizer says when a check fails.
#include "sanitizer.h"

enum { PHRASE_SIZE = 600, SENTENCE_SIZE = 3 * PHRASE_SIZE };

INLINE const char *name_of(const struct site *site) { return (const char *)site + site->name; }
INLINE const char *cause_of(const struct site *site) { return (const char *)site + site->cause; }
INLINE const char *plural(size_t count) { return count == 1 ? "" : "s"; }

NOINLINE static const char *place_of(const struct site *site) {
    static char place[PHRASE_SIZE];
    __rvcc_snprintf(place, sizeof place, "%s:%d", (const char *)site + site->file, site->line);
    return place;
}

NOINLINE NORETURN static void fail(const struct site *site, int signal, const char *format, ...) {
    static char sentence[SENTENCE_SIZE];
    VARIADIC(format);
    __rvcc_vsnprintf(sentence, sizeof sentence, format, arguments);
    __rvcc_report(place_of(site), sentence, signal);
}

NOINLINE static const char *describe(const struct object *object) {
    static char phrase[PHRASE_SIZE];
    const char *article = object->kind == BLOCK ? "the block from " : "";
    __rvcc_snprintf(phrase, sizeof phrase, "%s%s (%s)", article, name_of(object->site),
                    place_of(object->site));
    return phrase;
}

// In these two, the object is null if it died so long ago that its record is another's.

NOINLINE NORETURN static void fail_access(const struct site *site, enum direction direction,
                                          const char *address, size_t size,
                                          const struct object *object) {
    const char *who = name_of(site), *verb = direction == WRITES ? "writes" : "reads";
    if (!object)
        fail(site, SIGSEGV, "dangling pointer: %s %s a block that was freed, or a slot of a "
             "function that returned, long ago", who, verb);
    const char *what = describe(object);
    if (object->tag)
        fail(site, SIGSEGV, "out of bounds: %s %s %zu byte%s at offset %ld of %s, which has %zu "
             "byte%s", who, verb, size, plural(size), address - object->start, what, object->size,
             plural(object->size));
    if (object->kind == SLOT)
        fail(site, SIGSEGV, "dangling pointer: %s %s %s, which no longer exists", who, verb, what);
    fail(site, SIGSEGV, "use after free: %s %s %s, which was freed at %s", who, verb, what,
         place_of(object->freed_at));
}

NOINLINE NORETURN static void fail_free(const struct site *site, const char *address,
                                        const struct object *object) {
    const char *who = name_of(site);
    if (!object)
        fail(site, SIGABRT, "double free: %s is given memory whose life ended long ago", who);
    const char *what = describe(object);
    if (object->kind != BLOCK)
        fail(site, SIGABRT, "invalid free: %s is given %s, which is not a heap block", who, what);
    if (!object->tag)
        fail(site, SIGABRT, "double free: %s is given %s, which was freed at %s", who, what,
             place_of(object->freed_at));
    fail(site, SIGABRT, "invalid free: %s is given the address at offset %ld of %s", who,
         address - object->start, what);
}

NOINLINE NORETURN static void fail_unwritten(const struct site *site, const char *address,
                                             const struct object *object) {
    fail(site, SIGABRT, "undefined value: %s reads offset %ld of %s, where nothing defined has "
         "been stored", name_of(site), address - object->start, describe(object));
}

NORETURN void __rvcc_sanitize_fail_division(const struct site *site) {
    fail(site, SIGFPE, "%s", cause_of(site));
}

NORETURN void __rvcc_sanitize_fail_use(const struct site *site, tag tag) {
    if (!tag || names_object(tag)) fail(site, SIGABRT, "%s is undefined", name_of(site));
    const struct site *origin = (const struct site *)tag;
    fail(site, SIGABRT, "%s is undefined: %s (%s) %s", name_of(site), name_of(origin),
         place_of(origin), cause_of(origin));
}

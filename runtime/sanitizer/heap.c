// The allocator as a sanitized program sees it, and the form that every model of a library
// function has.
#include "sanitizer.h"

// A model runs before, after or instead of a call, as rvcc/sanitize/library.py says. It finds
// the `count` arguments in `__rvcc_sanitize_call`, and leaves the tag of the result there.
#define MODEL(name) \
    void *__rvcc_model_##name(const struct site *site, size_t count, intptr_t result)
#define NUMBER(index) (__rvcc_sanitize_call.arguments[index].value)
#define POINTER(index) ((char *)NUMBER(index))
#define TAG(index) (__rvcc_sanitize_call.arguments[index].tag)

// Makes `start`, unless it is null, a watched block and the result of the call.
NOINLINE static struct object *watch_block(char *start, size_t size, int padding,
                                           const struct site *site) {
    struct object *block = start ? new_object(BLOCK, start, size, padding, site) : nullptr;
    __rvcc_sanitize_call.result.tag = block ? block->tag : 0;
    return block;
}

NOINLINE static char *allocate(size_t size, bool zeroed, const struct site *site) {
    char *start = size <= PTRDIFF_MAX ? __rvcc_malloc(size + PADDING) : nullptr;
    struct object *block = watch_block(start, size, PADDING, site);
    if (start && zeroed) __rvcc_memset(start, 0, size);
    if (block && !zeroed) need_masks(block, UINT8_MAX);
    return start;
}

// The block that the first argument may free, or null if it is not watched. Fails otherwise.
NOINLINE static struct object *block_to_free(const struct site *site) {
    bool tagged = names_object(TAG(0));
    struct object *block = !POINTER(0) ? nullptr : tagged ? record_of(TAG(0)) : find(POINTER(0));
    if (block && (block->kind != BLOCK || !block->tag || block->start != POINTER(0) ||
                  is_outdated(block, TAG(0))))
        fail_free(site, POINTER(0), block, TAG(0));
    return block;
}

static void free_block(struct object *block, const struct site *site) {
    block->freed_at = site;
    end_life(block);
}

MODEL(malloc) { return allocate(NUMBER(0), false, site); }

MODEL(calloc) {
    uint128_t size = (uint128_t)NUMBER(0) * NUMBER(1);
    return allocate(MIN(size, SIZE_MAX), true, site);
}

MODEL(free) {
    struct object *block = block_to_free(site);
    if (block) free_block(block, site);
    else __rvcc_free(POINTER(0));
    return nullptr;
}

// A watched block always moves, so that any use of the old pointer is found.
MODEL(realloc) {
    struct object *old = block_to_free(site);
    size_t size = NUMBER(1);
    __rvcc_sanitize_call.result.tag = 0;
    if (!POINTER(0)) return allocate(size, false, site);
    if (!old) return __rvcc_realloc(POINTER(0), size);
    char *start = size ? allocate(size, false, site) : nullptr;
    if (start) {
        tag tag = __rvcc_sanitize_call.result.tag;
        size_t kept = MIN(size, old->size);
        __rvcc_memcpy(start, old->start, kept);
        copy_shadows(tag ? record_of(tag) : nullptr, start, old, old->start, kept);
    }
    if (start || !size) free_block(old, site);
    return start;
}

MODEL(aligned_alloc) {
    struct object *block = watch_block((char *)result, NUMBER(1), 0, site);
    if (block) need_masks(block, UINT8_MAX);
    return nullptr;
}

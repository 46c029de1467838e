// The allocator as a sanitized program sees it, and the form that every model of a library
// function has.
#include "sanitizer.h"

// A model runs before, after or instead of a call, as rvcc/llvm/model/runtime_functions.py says.
// It finds the `count` arguments in `__rvcc_sanitize_call`, and leaves the result's tag there.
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

static char *allocate_padded(size_t size) {
    return size <= PTRDIFF_MAX ? __rvcc_malloc(size + PADDING) : nullptr;
}

NOINLINE static char *allocate(size_t size, bool zeroed, const struct site *site) {
    char *start = allocate_padded(size);
    struct object *block = watch_block(start, size, PADDING, site);
    if (start && zeroed) __rvcc_memset(start, 0, size);
    if (block && !zeroed) need_masks(block, UINT8_MAX);
    return start;
}

// The block that the first argument may free, or null if it is not watched. Fails otherwise.
NOINLINE static struct object *block_to_free(const struct site *site) {
    bool tagged = names_object(TAG(0));
    struct object *block = !POINTER(0) ? nullptr : tagged ? record_of(TAG(0)) : find(POINTER(0));
    if (!block) return nullptr;
    bool alive = tagged ? block->tag == TAG(0) : block->tag != 0;
    if (!alive || block->kind != BLOCK || block->start != POINTER(0))
        fail_free(site, POINTER(0), culprit(POINTER(0), TAG(0)));
    return block;
}

static void free_block(struct object *block, const struct site *site) {
    block->freed_at = site;
    end_life(block);
}

MODEL(malloc) { return allocate(NUMBER(0), false, site); }

MODEL(calloc) {
    pair size = (pair)NUMBER(0) * NUMBER(1);
    return allocate(MIN(size, SIZE_MAX), true, site);
}

MODEL(free) {
    struct object *block = block_to_free(site);
    if (block) free_block(block, site);
    else __rvcc_free(POINTER(0));
    return nullptr;
}

// A watched block always moves, so that any use of the old address is found. It keeps its record,
// since programs correct their pointers into it by adding the distance that it moved.
static void move_block(struct object *block, char *start, size_t size, const struct site *site) {
    struct object old;
    __rvcc_memcpy(&old, block, sizeof old);
    if (old.masks == block->few_masks) old.masks = old.few_masks;
    remove_from_index(block);
    begin_life(block, BLOCK, start, size, PADDING, site);
    need_masks(block, UINT8_MAX);
    __rvcc_memcpy(start, old.start, MIN(size, old.size));
    copy_shadows(block, start, &old, old.start, MIN(size, old.size));
    drop_shadows(&old);
    struct object *vacated = new_object(BLOCK, old.start, old.size, old.padding, old.site);
    if (!vacated) return __rvcc_free(old.start);
    vacated->vacated = true;
    free_block(vacated, site);
}

MODEL(realloc) {
    struct object *block = block_to_free(site);
    size_t size = NUMBER(1);
    __rvcc_sanitize_call.result.tag = 0;
    if (!POINTER(0)) return allocate(size, false, site);
    if (!block) return __rvcc_realloc(POINTER(0), size);
    if (size == 0) return free_block(block, site), nullptr;
    char *start = allocate_padded(size);
    if (!start) return nullptr;
    move_block(block, start, size, site);
    __rvcc_sanitize_call.result.tag = block->tag;
    return start;
}

MODEL(aligned_alloc) {
    struct object *block = watch_block((char *)result, NUMBER(1), 0, site);
    if (block) need_masks(block, UINT8_MAX);
    return nullptr;
}

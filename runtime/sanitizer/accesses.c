// Loads and stores: check the bounds, then read or write the shadow.
#include "sanitizer.h"

typedef unsigned long __attribute__((aligned(1))) unaligned_word;

INLINE bool holds(const struct object *object, const char *address, size_t size) {
    size_t offset = address - object->start;
    return offset <= object->size && size <= object->size - offset;
}

// The object to name when a pointer has failed a check.
NOINLINE static struct object *culprit(const char *address, tag tag) {
    struct object *there = find(address);
    if (!names_object(tag) || (there && there->vacated)) return there;
    word generation = (tag & GENERATION_BITS) >> GENERATION_SHIFT;
    return generation == record_of(tag)->generation ? record_of(tag) : nullptr;
}

NOINLINE static struct object *reach_slowly(const char *address, tag tag, size_t size,
                                            const struct site *site, enum direction direction) {
    struct object *object = names_object(tag) ? record_of(tag) : find(address);
    if (object && (names_object(tag) || !object->tag || !holds(object, address, size)))
        fail_access(site, direction, address, size, culprit(address, tag));
    return object;
}

// The object that an access may make, or null if the memory is not watched. Fails otherwise.
INLINE struct object *reach(const char *address, tag tag, size_t size, const struct site *site,
                            enum direction direction) {
    struct object *object = record_of(tag);
    if (LIKELY(names_object(tag) && object->tag == tag && holds(object, address, size)))
        return object;
    return reach_slowly(address, tag, size, site, direction);
}

INLINE uint8_t *masks_at(const struct object *object, const char *address) {
    return object->masks + (address - object->start);
}

INLINE word low_bytes(size_t size) { return (word)-1 >> (XLEN - 8 * size); }

// The site that a stored value was undefined by. If there is none, nothing was stored.
static tag origin_at(const struct object *object, const char *address, const struct site *load) {
    tag stored = object->tags ? object->tags[word_index(object, address)] : 0;
    return stored && !names_object(stored) ? stored : (tag)load;
}

// A word that is overwritten in part holds no pointer any more, but may keep undefined bits.
NOINLINE static void clear_tags(struct object *object, const char *address, size_t size) {
    const char *end = address + size;
    for (const char *at = address - (uintptr_t)address % WORD; at < end; at += WORD) {
        tag *stored = &object->tags[word_index(object, at)];
        if (names_object(*stored) || (at >= address && at + WORD <= end)) *stored = 0;
    }
}

// Notes that bytes have been given defined values that are not tagged pointers.
NOINLINE static void define(struct object *object, const char *address, size_t size) {
    if (object->masks) __rvcc_memset(masks_at(object, address), 0, size);
    if (object->tags) clear_tags(object, address, size);
}

NOINLINE static void store_masks(struct object *object, const char *address, size_t size,
                                 const uint8_t *masks, tag origin) {
    define(object, address, size);
    if (names_object(origin)) origin = 0;
    for (size_t i = 0; i < size; i++) {
        if (!masks[i] || !need_masks(object, 0)) continue;
        *masks_at(object, address + i) = masks[i];
        if (need_tags(object)) object->tags[word_index(object, address + i)] = origin;
    }
}

// For values of up to a word

// The masks of nearly every such value lie within one aligned word, which is quicker to reach.
INLINE word read_masks(const uint8_t *masks, size_t size) {
    size_t skew = (uintptr_t)masks % WORD;
    if (UNLIKELY(skew + size > WORD)) return *(unaligned_word *)masks & low_bytes(size);
    return *(word *)(masks - skew) >> 8 * skew & low_bytes(size);
}

INLINE void clear_masks(uint8_t *masks, size_t size) {
    size_t skew = (uintptr_t)masks % WORD;
    word *first = (word *)(masks - skew);
    first[0] &= ~(low_bytes(size) << 8 * skew);
    if (UNLIKELY(skew + size > WORD)) first[1] &= ~low_bytes(skew + size - WORD);
}

struct shadow __rvcc_sanitize_load(const char *address, tag tag, size_t size,
                                   const struct site *site) {
    struct object *object = reach(address, tag, size, site, READS);
    if (!object) return (struct shadow){};
    word mask = object->masks ? read_masks(masks_at(object, address), size) : 0;
    if (UNLIKELY(mask)) return (struct shadow){mask, origin_at(object, address, site)};
    bool tagged = object->tags && (uintptr_t)address % WORD == 0;
    return (struct shadow){0, tagged ? object->tags[word_index(object, address)] : 0};
}

INLINE void store_word(struct object *object, const char *address, size_t size, word mask,
                       tag origin) {
    if (UNLIKELY(mask)) {
        word bytes = mask;
        return store_masks(object, address, size, (uint8_t *)&bytes, origin);
    }
    if (object->masks) clear_masks(masks_at(object, address), size);
    if (object->tags) clear_tags(object, address, size);
}

void __rvcc_sanitize_store(const char *address, tag tag, size_t size, const struct site *site,
                           word mask, uintptr_t origin) {
    struct object *object = reach(address, tag, size, site, WRITES);
    if (object) store_word(object, address, size, mask, origin);
}

void __rvcc_sanitize_store_pointer(const char *address, tag tag, size_t size,
                                   const struct site *site, word mask, uintptr_t pointer_tag,
                                   const char *pointer) {
    struct object *object = reach(address, tag, size, site, WRITES);
    if (!object || object->exposed) return __rvcc_sanitize_expose(pointer, pointer_tag, nullptr);
    store_word(object, address, size, mask, pointer_tag);
    if (!mask && names_object(pointer_tag) && (uintptr_t)address % WORD == 0 && need_tags(object))
        object->tags[word_index(object, address)] = pointer_tag;
}

// For all other values, whose masks pass through memory

// Returns the tag. With null for `masks`, only checks the bounds.
tag __rvcc_sanitize_load_many(const char *address, tag tag, size_t size, const struct site *site,
                              uint8_t *masks) {
    struct object *object = reach(address, tag, size, site, READS);
    if (!masks) return 0;
    if (!object || !object->masks) return __rvcc_memset(masks, 0, size), 0;
    __rvcc_memcpy(masks, masks_at(object, address), size);
    for (size_t i = 0; i < size; i++)
        if (masks[i]) return origin_at(object, address + i, site);
    return 0;
}

// Null for `masks` means that all is defined.
void __rvcc_sanitize_store_many(const char *address, tag tag, size_t size, const struct site *site,
                                const uint8_t *masks, uintptr_t origin) {
    struct object *object = reach(address, tag, size, site, WRITES);
    if (!object) return;
    if (masks) store_masks(object, address, size, masks, origin);
    else define(object, address, size);
}

// Copies the shadows of `size` bytes, which may overlap. Either object may be null.
NOINLINE static void copy_shadows(struct object *target, const char *to,
                                  const struct object *source, const char *from, size_t size) {
    if (!target || target->exposed) return expose_targets(from, size);
    if (source && source->masks && need_masks(target, 0))
        __rvcc_memmove(masks_at(target, to), masks_at(source, from), size);
    else if (target->masks) __rvcc_memset(masks_at(target, to), 0, size);

    size_t head = -(uintptr_t)to % WORD;
    bool in_step = (to - from) % WORD == 0;
    if (source && source->tags && in_step && size >= head + WORD && need_tags(target)) {
        size_t body = (size - head) / WORD * WORD;
        __rvcc_memmove(&target->tags[word_index(target, to + head)],
                       &source->tags[word_index(source, from + head)], body);
        if (head) clear_tags(target, to, head);
        to += head + body;
        size -= head + body;
    }
    if (target->tags && size) clear_tags(target, to, size);
}

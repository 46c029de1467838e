// malloc, with boundary tags and free lists by size.
//
// The heap is a row of chunks, then the unused `top`, which grows by brk. A free chunk merges with
// its free neighbours, or into the top, at once: no two free chunks ever touch. But a small chunk is
// first only cached for the next request of its size, and counts as in use to its neighbours. The
// caches are emptied before malloc grows the heap. All but a copy takes amortised constant time.
#include "libc.h"

struct chunk {
    size_t head;  // The size, this word included, and the flags.
    // An allocated chunk's block starts here. A free one holds its links, and ends with its size.
    struct chunk *next, **link;
};

enum { IN_USE = 1, AFTER_FREE = 2, CACHED = 4 };
enum { ALIGNMENT = 16, HEAD = sizeof(size_t), SMALLEST = 4 * WORD };
// Below EXACT_LIMIT each size has a list; from there, each power of two.
enum { LISTS = 64, EXACT_LISTS = 32, EXACT_LIMIT = EXACT_LISTS * ALIGNMENT };
enum { GROWTH = 1 << 18, PROBES = 16 };
#define LARGEST ((size_t)MIN(1ull << 40, PTRDIFF_MAX))

static struct {
    char *start, *top, *end;
    char *untouched;  // From here on, memory is as the kernel gave it: all zeros.
    uint64_t stocked;  // A bit for each list that may have a chunk.
    struct chunk *lists[LISTS];
    struct chunk *caches[EXACT_LISTS];  // Linked by `next` alone.
} heap;

INLINE size_t size_of(const struct chunk *chunk) { return chunk->head & -ALIGNMENT; }
INLINE struct chunk *chunk_at(void *base, long offset) { return (void *)((char *)base + offset); }
INLINE void *block_of(struct chunk *chunk) { return &chunk->next; }
INLINE size_t size_for(size_t request) { return MAX(ROUND_UP(request + HEAD, ALIGNMENT), SMALLEST); }

INLINE size_t list_for(size_t size) {
    if (LIKELY(size < EXACT_LIMIT)) return size / ALIGNMENT;
    return EXACT_LISTS + MIN(XLEN - 1 - __builtin_clzl(size / EXACT_LIMIT), LISTS - EXACT_LISTS - 1);
}

INLINE void unlist(struct chunk *chunk) {
    *chunk->link = chunk->next;
    if (chunk->next) chunk->next->link = chunk->link;
}

// Frees `size` bytes at `chunk`, whose predecessor is in use.
NOINLINE static void release(struct chunk *chunk, size_t size) {
    struct chunk *after = chunk_at(chunk, size);
    if ((char *)after == heap.top) {
        heap.untouched = MAX(heap.untouched, heap.top);
        heap.top = (char *)chunk;
        return;
    }
    if (after->head & IN_USE) {
        after->head |= AFTER_FREE;
    } else {
        unlist(after);
        size += size_of(after);
    }
    chunk->head = chunk_at(chunk, size - HEAD)->head = size;
    size_t list = list_for(size);
    chunk->link = &heap.lists[list];
    chunk->next = heap.lists[list];
    if (chunk->next) chunk->next->link = &chunk->next;
    heap.lists[list] = chunk;
    heap.stocked |= 1ull << list;
}

NOINLINE static void merge_and_release(struct chunk *chunk) {
    size_t size = size_of(chunk);
    chunk->head &= ~(size_t)(IN_USE | CACHED);
    if (chunk->head & AFTER_FREE) {
        size_t before = chunk_at(chunk, -HEAD)->head;
        chunk = chunk_at(chunk, -before);
        unlist(chunk);
        size += before;
    }
    release(chunk, size);
}

// Says whether they held anything.
NOINLINE static bool empty_caches(void) {
    bool found = false;
    for (size_t list = 0; list < EXACT_LISTS; list++)
        for (struct chunk *chunk; (chunk = heap.caches[list]); found = true) {
            heap.caches[list] = chunk->next;
            merge_and_release(chunk);
        }
    return found;
}

// Frees what an allocated chunk has beyond `size`, if that is enough for a chunk.
INLINE void trim(struct chunk *chunk, size_t size) {
    size_t spare = size_of(chunk) - size;
    if (spare < SMALLEST) return;
    chunk->head -= spare;
    release(chunk_at(chunk, size), spare);
}

// Takes a free chunk out of its list, for use.
INLINE void claim(struct chunk *chunk) {
    unlist(chunk);
    chunk_at(chunk, size_of(chunk))->head &= ~(size_t)AFTER_FREE;
}

static struct chunk *find_free(size_t size) {
    size_t list = list_for(size);
    struct chunk *chunk = heap.lists[list];
    for (int probes = 0; chunk && probes < PROBES; chunk = chunk->next, probes++)
        if (size_of(chunk) >= size) return chunk;
    for (uint64_t larger; (larger = heap.stocked >> list >> 1);) {
        list += 1 + __builtin_ctzll(larger);
        if (heap.lists[list]) return heap.lists[list];
        heap.stocked &= ~(1ull << list);
    }
    return nullptr;
}

// Makes the top at least `size` bytes long.
NOINLINE static bool grow(size_t size) {
    if (!heap.start) {
        // Past the page where .bss ends, and such that blocks, which follow heads, are aligned.
        size_t first = ROUND_UP(syscall1(SYS_BRK, 0), 4096) + ALIGNMENT - HEAD;
        heap.start = heap.top = heap.end = (char *)first;
    }
    long end = ROUND_UP((size_t)heap.top + size, GROWTH);
    if (XLEN == 32 && (size_t)end < (size_t)heap.top) return false;  // It wrapped around.
    if (syscall1(SYS_BRK, end) != end) return false;
    heap.end = (char *)end;
    return true;
}

INLINE bool fits_in_top(size_t size) { return size <= (size_t)(heap.end - heap.top); }
INLINE bool has_room(size_t size) { return LIKELY(fits_in_top(size)) || grow(size); }

INLINE void *take_from_top(size_t size) {
    struct chunk *chunk = (struct chunk *)heap.top;
    chunk->head = size | IN_USE;
    heap.top += size;
    return block_of(chunk);
}

NOINLINE static void *search(size_t size) {
    struct chunk *chunk;
    do chunk = find_free(size);
    while (!chunk && !fits_in_top(size) && empty_caches());
    if (!chunk) return has_room(size) ? take_from_top(size) : nullptr;
    claim(chunk);
    chunk->head |= IN_USE;
    trim(chunk, size);
    return block_of(chunk);
}

// The common cases need no frame.
NOINLINE void *__rvcc_malloc(size_t request) {
    size_t size = size_for(request);
    if (LIKELY(request <= EXACT_LIMIT - ALIGNMENT - HEAD)) {
        struct chunk **cache = &heap.caches[size / ALIGNMENT], *chunk = *cache;
        if (chunk) {
            *cache = chunk->next;
            chunk->head -= CACHED;
            return block_of(chunk);
        }
    } else if (request > LARGEST) {
        return nullptr;
    }
    return !heap.stocked && fits_in_top(size) ? take_from_top(size) : search(size);
}

// Catches the commonest misuses, for next to nothing.
INLINE struct chunk *chunk_of(void *block) {
    struct chunk *chunk = chunk_at(block, -HEAD);
    if (UNLIKELY((char *)chunk < heap.start || (char *)chunk >= heap.top ||
                 (uintptr_t)block % ALIGNMENT || (chunk->head & (IN_USE | CACHED)) != IN_USE))
        __rvcc_report(nullptr, "free of a block that is already free, or is not from malloc",
                      SIGABRT);
    return chunk;
}

NOINLINE void __rvcc_free(void *block) {
    if (!block) return;
    struct chunk *chunk = chunk_of(block);
    size_t size = size_of(chunk);
    if (size >= EXACT_LIMIT) return merge_and_release(chunk);
    chunk->head += CACHED;
    chunk->next = heap.caches[size / ALIGNMENT];
    heap.caches[size / ALIGNMENT] = chunk;
}

NOINLINE void *__rvcc_realloc(void *block, size_t request) {
    if (!block) return __rvcc_malloc(request);
    if (request == 0) return __rvcc_free(block), nullptr;
    if (request > LARGEST) return nullptr;
    struct chunk *chunk = chunk_of(block);
    size_t size = size_for(request), old = size_of(chunk);
    struct chunk *after = chunk_at(chunk, old);
    if (size <= old) {
        trim(chunk, size);
    } else if ((char *)after == heap.top && has_room(size - old)) {
        chunk->head += size - old;
        heap.top += size - old;
    } else if ((char *)after != heap.top && !(after->head & IN_USE) && old + size_of(after) >= size) {
        claim(after);
        chunk->head += size_of(after);
        trim(chunk, size);
    } else {
        void *moved = __rvcc_malloc(request);
        if (!moved) return nullptr;
        __rvcc_memcpy(moved, block, old - HEAD);
        __rvcc_free(block);
        return moved;
    }
    return block;
}

// Fresh memory is left alone, so that a large, sparsely used table costs only the pages it uses.
PUBLIC void *calloc(size_t count, size_t size) {
    pair total = (pair)count * size;
    char *fresh = MAX(heap.untouched, heap.top);
    char *block = total > LARGEST ? nullptr : __rvcc_malloc(total);
    if (block && block < fresh) __rvcc_memset(block, 0, MIN((size_t)total, (size_t)(fresh - block)));
    return block;
}

NOINLINE void *__rvcc_aligned_alloc(size_t alignment, size_t request) {
    if (alignment <= ALIGNMENT) return __rvcc_malloc(request);
    if (request > LARGEST || alignment > LARGEST || alignment & (alignment - 1)) return nullptr;
    char *block = __rvcc_malloc(size_for(request) + alignment + SMALLEST);
    if (!block) return nullptr;
    size_t gap = ROUND_UP((size_t)block + SMALLEST, alignment) - (size_t)block;
    struct chunk *front = chunk_at(block, -HEAD), *chunk = chunk_at(front, gap);
    chunk->head = (size_of(front) - gap) | IN_USE;
    front->head -= size_of(chunk);
    merge_and_release(front);  // If it came from a cache, the chunk before it may be free.
    trim(chunk, size_for(request));
    return block_of(chunk);
}

PUBLIC int posix_memalign(void **result, size_t alignment, size_t size) {
    enum { ENOMEM = 12, EINVAL = 22 };
    if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
    void *block = __rvcc_aligned_alloc(alignment, size);
    if (!block) return ENOMEM;
    *result = block;
    return 0;
}

EXPORT(malloc, __rvcc_malloc);
EXPORT(realloc, __rvcc_realloc);
EXPORT(free, __rvcc_free);
EXPORT(aligned_alloc, __rvcc_aligned_alloc);

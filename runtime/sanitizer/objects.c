// The lives of objects, and the index that finds one by address when a pointer has no tag.
#include "sanitizer.h"

typeof(__rvcc_sanitize_call) __rvcc_sanitize_call;

// The index is a hash table of grids. An object is in the finest grid whose cells are as large as
// it is, under the cell where it starts: so in each grid, only two cells can lead to an address.
// On RV32 the coarsest grid is that of 2^31 bytes, which no object exceeds.
enum { FINEST_GRID = XLEN == 64 ? 6 : 7, GRID_STEP = 3, BUCKET_BITS = 16 };

static struct {
    word grids;  // Bit n is set if the grid of 2^n bytes has been used.
    const char *low, *high;
    struct object *buckets[1 << BUCKET_BITS];
} index;

INLINE struct object **bucket(int grid, uintptr_t cell) {
    word hash = (cell * 64 + grid) * (word)(0x9e37'79b9'7f4a'7c15 >> (64 - XLEN));
    return &index.buckets[hash >> (XLEN - BUCKET_BITS)];
}

INLINE size_t extent(const struct object *object) { return object->size + object->padding; }

static void add_to_index(struct object *object) {
    int grid = FINEST_GRID;
    while (extent(object) >> grid) grid += GRID_STEP;
    index.grids |= 1ul << grid;
    if (!index.low || object->start < index.low) index.low = object->start;
    index.high = MAX(index.high, object->start + extent(object));
    object->link = bucket(grid, (uintptr_t)object->start >> grid);
    object->next = *object->link;
    if (object->next) object->next->link = &object->next;
    *object->link = object;
}

static void remove_from_index(struct object *object) {
    if (!object->link) return;
    *object->link = object->next;
    if (object->next) object->next->link = object->link;
    object->link = nullptr;
}

NOINLINE static struct object *find(const char *address) {
    if (address < index.low || address >= index.high) return nullptr;
    for (int grid = FINEST_GRID; (uint64_t)index.grids >> grid; grid += GRID_STEP) {
        if (!(index.grids >> grid & 1)) continue;
        uintptr_t cell = (uintptr_t)address >> grid;
        for (int back = 0; back < 2; back++)
            for (auto each = *bucket(grid, cell - back); each; each = each->next)
                if ((size_t)(address - each->start) < extent(each)) return each;
    }
    return nullptr;
}

// Functions that keep shadows are in the index as objects of no size.
static bool keeps_shadows(const char *function) {
    uintptr_t cell = (uintptr_t)function >> FINEST_GRID;
    for (auto each = *bucket(FINEST_GRID, cell); each; each = each->next)
        if (each->start == function) return true;
    return false;
}

// Where memory for shadows runs out, the checks that need them are lost and the program goes on.

NOINLINE static bool need_masks(struct object *object, uint8_t initial) {
    if (object->masks || object->exposed) return object->masks;
    bool few = object->size + WORD <= sizeof object->few_masks;
    object->masks = few ? object->few_masks : __rvcc_malloc(object->size + WORD);
    if (object->masks) __rvcc_memset(object->masks, initial, object->size);
    return object->masks;
}

NOINLINE static bool need_tags(struct object *object) {
    if (object->tags || object->exposed) return object->tags;
    size_t size = (word_index(object, object->start + object->size) + 1) * sizeof(tag);
    object->tags = __rvcc_malloc(size);
    if (object->tags) __rvcc_memset(object->tags, 0, size);
    return object->tags;
}

NOINLINE static void drop_shadows(struct object *object) {
    if (object->masks && object->masks != object->few_masks) __rvcc_free(object->masks);
    if (object->tags) __rvcc_free(object->tags);
    object->masks = nullptr;
    object->tags = nullptr;
}

// Exposure. Once code that keeps no shadows has an object's address, it may at any time write to
// it, free it, or do so to whatever the object points to. Only checks of tags remain possible.

static struct object *newly_exposed;  // Linked by `next`, since they have left the index.

NOINLINE static void mark_exposed(struct object *object) {
    if (!object || !object->tag || object->exposed) return;
    drop_shadows(object);
    remove_from_index(object);
    object->exposed = true;
    object->next = newly_exposed;
    newly_exposed = object;
}

// Any aligned word may be a pointer.
NOINLINE static void expose_targets(const char *start, size_t size) {
    for (;;) {
        for (size_t at = -(uintptr_t)start % WORD; at + WORD <= size; at += WORD)
            mark_exposed(find(*(char *const *)(start + at)));
        if (!newly_exposed) return;
        start = newly_exposed->start;
        size = newly_exposed->size;
        newly_exposed = newly_exposed->next;
    }
}

// Before `pointer` is passed to `callee`, which is null if it is known to keep no shadows.
NOINLINE void __rvcc_sanitize_expose(const char *pointer, tag tag, const char *callee) {
    if (callee && keeps_shadows(callee)) return;
    if (!names_object(tag)) mark_exposed(find(pointer));
    else if (record_of(tag)->tag == tag) mark_exposed(record_of(tag));
    expose_targets(nullptr, 0);
}

// Records. The dead wait in line before theirs is used again, so that a report can name them.

enum { MAX_DEAD = 4096, MAX_DEAD_BYTES = 16 << 20 };

struct dead {
    struct object *oldest, *newest;
    size_t count, bytes;
};

static struct dead dead_slots, dead_blocks;
static struct object *spare_records;

static void begin_life(struct object *object, enum kind kind, char *start, size_t size,
                       int padding, const struct site *site) {
    object->start = start;
    object->size = size;
    object->tag = (tag)object + 1 + ((tag)object->generation << GENERATION_SHIFT);
    object->masks = nullptr;
    object->tags = nullptr;
    object->site = site;
    object->kind = kind;
    object->padding = padding;
    object->exposed = object->vacated = false;
    add_to_index(object);
}

// Records are never freed, so aligned ones can be cut from a larger block.
INLINE struct object *allocate_record(void) {
    enum { BATCH = 64 };
    static struct object *next, *end;
    if (RECORD_ALIGNMENT == WORD) return __rvcc_malloc(RECORD_SIZE);
    if (next == end) {
        char *block = __rvcc_malloc((BATCH + 1) * RECORD_SIZE);
        if (!block) return nullptr;
        next = (struct object *)ROUND_UP((uintptr_t)block, RECORD_ALIGNMENT);
        end = next + BATCH;
    }
    return next++;
}

// All its bytes are defined. Null if memory has run out.
NOINLINE static struct object *new_object(enum kind kind, char *start, size_t size, int padding,
                                          const struct site *site) {
    struct object *object = spare_records;
    if (object) {
        spare_records = object->follower;
        object->generation = (object->generation + 1u) % GENERATIONS;
    } else {
        if (!(object = allocate_record())) return nullptr;
        object->generation = 0;
    }
    begin_life(object, kind, start, size, padding, site);
    return object;
}

// A dead block keeps its memory while it waits, so that a pointer without a tag still finds it.
NOINLINE static void end_life(struct object *object) {
    struct dead *dead = object->kind == BLOCK ? &dead_blocks : &dead_slots;
    object->tag = 0;
    drop_shadows(object);
    if (object->kind == BLOCK) dead->bytes += object->size;
    else remove_from_index(object);
    *(dead->count++ ? &dead->newest->follower : &dead->oldest) = object;
    dead->newest = object;
    while (dead->count > MAX_DEAD || dead->bytes > MAX_DEAD_BYTES) {
        struct object *oldest = dead->oldest;
        dead->oldest = oldest->follower;
        dead->count--;
        if (oldest->kind == BLOCK) {
            dead->bytes -= oldest->size;
            remove_from_index(oldest);
            __rvcc_free(oldest->start);
        }
        oldest->follower = spare_records;
        spare_records = oldest;
    }
}

// Globals

struct global {
    char *start;
    size_t size;
    const struct site *site;  // Null for a function.
};

// A pointer in an initialiser.
struct reference {
    tag holder;
    size_t offset;
    tag target;
};

void __rvcc_sanitize_globals(struct object *records, const struct global *globals, size_t count,
                             const struct reference *references, size_t reference_count) {
    for (auto each = globals; each < globals + count; each++)
        begin_life(records++, GLOBAL, each->start, each->size, each->site ? PADDING : 0, each->site);
    for (auto each = references; each < references + reference_count; each++) {
        struct object *holder = record_of(each->holder);
        char *address = holder->start + each->offset;
        if ((uintptr_t)address % WORD == 0 && need_tags(holder))
            holder->tags[word_index(holder, address)] = each->target;
    }
}

// Slots

static struct object *newest_slot;

// A slot that is not `fresh` is the copy of a byval argument: filled, and without padding.
tag __rvcc_sanitize_slot(char *start, size_t size, const struct site *site, bool fresh) {
    struct object *slot = new_object(SLOT, start, size, fresh ? PADDING : 0, site);
    if (!slot) return 0;
    if (fresh) need_masks(slot, UINT8_MAX);
    slot->follower = newest_slot;
    newest_slot = slot;
    return slot->tag;
}

static void end_newest_slot(void) {
    struct object *slot = newest_slot;
    newest_slot = slot->follower;
    end_life(slot);
}

struct object *__rvcc_sanitize_enter(void) { return newest_slot; }

void __rvcc_sanitize_leave(const struct object *newest_on_entry) {
    while (newest_slot && newest_slot != newest_on_entry) end_newest_slot();
}

// After the stack pointer has moved up by other means than a return.
void __rvcc_sanitize_unwound(const char *stack_pointer) {
    while (newest_slot && newest_slot->start < stack_pointer) end_newest_slot();
}

// At llvm.lifetime.start and .end.
void __rvcc_sanitize_forget(tag tag) {
    if (!names_object(tag) || record_of(tag)->tag != tag) return;
    drop_shadows(record_of(tag));
    need_masks(record_of(tag), UINT8_MAX);
}

// The run-time half of `--sanitize`. rvcc/sanitize/interface.py is the compiler's view of this file.
//
// Every value of the program travels with a shadow, and every global, slot and heap block has a
// record that keeps the shadows of what is stored in it.
#pragma once
#include "runtime.h"

// A place in the IR. Each text is at that distance from the site itself.
struct site {
    int32_t line, file;
    int32_t name;   // Such as "the load `%v`".
    int32_t cause;  // Why its value would be undefined, or what is wrong there.
};

// Of an undefined value, the site that made it so. Of a pointer, the object that it was derived
// from: the record's address plus one, with the record's generation in spare bits. Else 0.
typedef uintptr_t tag;

struct shadow {
    word mask;  // The bits that are undefined.
    tag tag;
};

enum { MAX_ARGUMENTS = 16, RECORD_SIZE = 128 };
// RV64's addresses leave the top bits spare. RV32's do not, so there records are aligned.
enum { GENERATION_SHIFT = XLEN == 64 ? 48 : 1 };
enum { GENERATIONS = XLEN == 64 ? 1 << 16 : RECORD_SIZE / 2 };
enum { RECORD_ALIGNMENT = XLEN == 64 ? WORD : RECORD_SIZE };
#define GENERATION_BITS ((word)(GENERATIONS - 1) << GENERATION_SHIFT)
// After an object, so that a pointer without a tag that runs off its end meets no other.
enum { PADDING = 16 };

enum kind : uint8_t { GLOBAL, SLOT, BLOCK };

struct object {
    alignas(RECORD_ALIGNMENT) char *start;
    size_t size;
    tag tag;         // 0 once it is dead.
    uint8_t *masks;  // One for each byte and a spare word, or null while all are defined.
    tag *tags;       // One for each aligned word that it touches, or null while all are 0.
    const struct site *site, *freed_at;
    struct object *next, **link;  // Its chain in the index, if it is there.
    struct object *follower;      // In the stack of slots, or among the dead.
    uint16_t generation;
    enum kind kind;
    uint8_t padding;
    bool exposed;  // Known to code that keeps no shadows, so that it has none itself.
    bool vacated;  // What realloc has left behind.
    alignas(WORD) uint8_t few_masks[40];
};

static_assert(sizeof(struct object) == RECORD_SIZE);

// Carries shadows across calls. Code that keeps no shadows writes nothing here, so each side
// believes the rest only if `callee` or `returner` names the function in question.
extern struct {
    void *callee, *returner;
    struct {
        alignas(2 * WORD) word masks[16 / WORD];
        tag tag;
        uintptr_t value;  // Only for the models of library functions.
    } result, arguments[MAX_ARGUMENTS];
} __rvcc_sanitize_call;

enum direction { READS, WRITES };

INLINE bool names_object(tag tag) { return tag & 1; }

INLINE struct object *record_of(tag tag) {
    return (struct object *)((tag & ~GENERATION_BITS) - 1);
}

INLINE size_t word_index(const struct object *object, const char *address) {
    return (uintptr_t)address / WORD - (uintptr_t)object->start / WORD;
}

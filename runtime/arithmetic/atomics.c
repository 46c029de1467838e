// libatomic's routines, for what the target has no instruction for.
//
// A program with this runtime has one thread and no signal handlers, so plain accesses are atomic.
// The memory orders, which come last, are therefore left out.
#include "runtime.h"

// C cannot define these names, which are clang's builtins.
#define ATOMIC(result, name, ...)                                 \
    result atomic_##name(__VA_ARGS__) __asm__("__atomic_" #name); \
    PUBLIC result atomic_##name(__VA_ARGS__)

#define UPDATE(type, size, name, expression)                    \
    ATOMIC(type, fetch_##name##_##size, type *at, type value) { \
        type old = *at;                                         \
        return *at = expression, old;                           \
    }                                                           \
    ATOMIC(type, name##_fetch_##size, type *at, type value) {   \
        type old = *at;                                         \
        return *at = expression;                                \
    }

#define SIZED(type, size)                                                         \
    ATOMIC(type, load_##size, const type *at) { return *at; }                     \
    ATOMIC(void, store_##size, type *at, type value) { *at = value; }             \
    ATOMIC(type, exchange_##size, type *at, type value) {                         \
        type old = *at;                                                           \
        return *at = value, old;                                                  \
    }                                                                             \
    ATOMIC(bool, compare_exchange_##size, type *at, type *expected, type value) { \
        if (*at == *expected) return *at = value, true;                           \
        return *expected = *at, false;                                            \
    }                                                                             \
    UPDATE(type, size, add, old + value)                                          \
    UPDATE(type, size, sub, old - value)                                          \
    UPDATE(type, size, and, old & value)                                          \
    UPDATE(type, size, or, old | value)                                           \
    UPDATE(type, size, xor, old ^ value)                                          \
    UPDATE(type, size, nand, ~(old & value))

SIZED(uint8_t, 1)
SIZED(uint16_t, 2)
SIZED(uint32_t, 4)
SIZED(uint64_t, 8)
#if XLEN == 64
SIZED(uint128_t, 16)
#endif

ATOMIC(void, load, size_t size, const char *at, char *result) { __rvcc_memmove(result, at, size); }
ATOMIC(void, store, size_t size, char *at, const char *value) { __rvcc_memmove(at, value, size); }

ATOMIC(void, exchange, size_t size, char *at, const char *value, char *result) {
    for (size_t i = 0; i < size; i++) {
        char old = at[i];
        at[i] = value[i];
        result[i] = old;
    }
}

ATOMIC(bool, compare_exchange, size_t size, char *at, char *expected, const char *value) {
    for (size_t i = 0; i < size; i++)
        if (at[i] != expected[i]) return __rvcc_memmove(expected, at, size), false;
    return __rvcc_memmove(at, value, size), true;
}

ATOMIC(bool, is_lock_free, size_t, const void *) { return false; }

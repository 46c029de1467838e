// What Zig's standard library takes from Zig's own compiler runtime, and libgcc for RV64 lacks.
#include "runtime.h"

#if XLEN == 64
// Its reader of DWARF widens an x87 number, which comes as its bits. The formats share their sign
// and exponent, and the narrower spells out the bit that the wider hides.
PUBLIC long double __extendxftf2(uint64_t significand, uint64_t head) {
    uint128_t bits = (uint128_t)(uint16_t)head << 112 | (uint128_t)(significand << 1) << 48;
    return __builtin_bit_cast(long double, bits);
}
#endif

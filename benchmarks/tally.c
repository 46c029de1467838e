/* A Unicorn block hook that counts executions without entering Python.
 *
 * A block adds one at its first halfword and takes one away past its last, so a running sum of
 * `changes` tells how often each instruction ran. */
#include <stdint.h>

struct tally {
    uint64_t base;
    int64_t *changes;
};

void enter_block(void *engine, uint64_t address, uint32_t size, struct tally *tally) {
    int64_t *first = tally->changes + (address - tally->base) / 2;
    first[0]++;
    first[size / 2]--;
}

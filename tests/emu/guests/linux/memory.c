#include "expect.h"

enum { BOTH = PROT_READ | PROT_WRITE, FRESH = MAP_PRIVATE | MAP_ANONYMOUS };

static char *pages(int count) { return mmap(0, count * PAGE, BOTH, FRESH, -1, 0); }
static int is_writable(char *byte) { return read(open("/dev/zero", O_RDONLY), byte, 1) == 1; }

PART(placement) {
    FAILS(mmap(0, 0, BOTH, FRESH, -1, 0), EINVAL);
    FAILS(mmap(0, PAGE, BOTH, MAP_ANONYMOUS, -1, 0), EINVAL);
    FAILS(mmap(0, -1, BOTH, FRESH, -1, 0), ENOMEM);
    ONLY_RV64 FAILS(RAW(mmap, 0, PAGE, BOTH, FRESH, -1, 1), EINVAL);
    char *block = pages(4);
    FAILS(mmap(block + 1, PAGE, BOTH, FRESH | MAP_FIXED, -1, 0), EINVAL);
    UNLESS_QEMU FAILS(mmap(block, PAGE, BOTH, FRESH | MAP_FIXED_NOREPLACE, -1, 0), EEXIST);
    block[0] = block[PAGE] = 1;
    HOLDS(mmap(block, PAGE, BOTH, FRESH, -1, 0) != block);
    IS(mmap(block, 1, BOTH, FRESH | MAP_FIXED, -1, 0), block);
    HOLDS(block[0] == 0 && block[PAGE] == 1);
    IS(munmap(block + PAGE, 2 * PAGE), 0);
    IS(mmap(block + 2 * PAGE, PAGE, BOTH, FRESH, -1, 0), block + 2 * PAGE);
    IS(mmap(block + PAGE, PAGE, BOTH, FRESH | MAP_FIXED_NOREPLACE, -1, 0), block + PAGE);
    FAILS(munmap(block + 1, PAGE), EINVAL);
    FAILS(munmap(block, 0), EINVAL);
    IS(munmap(block, 4 * PAGE), 0);
    IS(munmap(block, 4 * PAGE), 0);
    IS(munmap((void *)(1L << 30), PAGE), 0);
}

PART(heap_end) {
    char *end = sbrk(0), *next = (char *)((long)end + 2 * PAGE & -PAGE);
    IS(RAW(brk, 1), end);
    IS(RAW(brk, -1L), end);
    IS(brk(next + PAGE), 0);
    *next = 1;
    IS(brk(end), 0);
    IS(brk(next + PAGE), 0);
    IS(*next, 0);
    IS(brk(end), 0);
    UNLESS_QEMU {
        IS(mmap(next, PAGE, BOTH, FRESH | MAP_FIXED, -1, 0), next);
        FAILS(brk(next + PAGE), ENOMEM);
    }
}

PART(protection) {
    char *block = mmap(0, 3 * PAGE, PROT_NONE, FRESH, -1, 0);
    HOLDS(!is_writable(block) && !mprotect(block, 1, BOTH) && is_writable(block + PAGE - 1));
    block[0] = 7;
    IS(mprotect(block, PAGE, PROT_NONE), 0);
    IS(mprotect(block, PAGE, PROT_READ), 0);
    IS(block[0], 7);
    FAILS(mprotect(block + 1, PAGE, BOTH), EINVAL);
    FAILS(mprotect(block, PAGE, 0x100), EINVAL);
    munmap(block + PAGE, PAGE);
    UNLESS_QEMU32 FAILS(mprotect(block + PAGE, PAGE, BOTH), ENOMEM);
    UNLESS_QEMU32 FAILS(mprotect(block, 3 * PAGE, PROT_READ), ENOMEM);
    UNLESS_QEMU32 FAILS(mprotect(sbrk(0) + 99 * PAGE - (long)sbrk(0) % PAGE, PAGE, BOTH), ENOMEM);
    HOLDS(!is_writable(block + PAGE));
    UNLESS_QEMU IS(mprotect(block + PAGE, 0, BOTH), 0);
}

PART(advice) {
    static _Alignas(PAGE) char global[PAGE] = {5};
    char *block = pages(3), *shared = mmap(0, PAGE, BOTH, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    block[0] = block[PAGE] = *shared = 1;
    mprotect(block, PAGE, PROT_READ);
    IS(madvise(block, 1, MADV_DONTNEED), 0);
    IS(madvise(block + PAGE, PAGE, MADV_WILLNEED), 0);
    HOLDS(block[0] == 0 && block[PAGE] == 1 && !is_writable(block));
    IS(madvise(shared, PAGE, MADV_DONTNEED), 0);
    IS(*shared, 1);
    IS(madvise(global, PAGE, MADV_DONTNEED), 0);
    IS(*(volatile char *)global, 5);
    FAILS(madvise(block + 1, PAGE, MADV_NORMAL), EINVAL);
    munmap(block + PAGE, PAGE);
    UNLESS_QEMU FAILS(madvise(block, PAGE, 999), EINVAL);
    UNLESS_QEMU FAILS(madvise(block, 3 * PAGE, MADV_NORMAL), ENOMEM);
    UNLESS_QEMU32 FAILS(msync(block, 3 * PAGE, MS_SYNC), ENOMEM);
    FAILS(msync(block, PAGE, MS_SYNC | MS_ASYNC), EINVAL);
}

PART(resizing) {
    char *block = pages(4), *target = pages(2);
    block[0] = 7, block[PAGE] = 8;
    FAILS(mremap(block, PAGE, 2 * PAGE, 0), ENOMEM);
    FAILS(mremap(block + 1, PAGE, PAGE, 0), EINVAL);
    IS(mremap(block, 4 * PAGE, PAGE, 0), block);
    FAILS(mremap(block + PAGE, PAGE, 2 * PAGE, MREMAP_MAYMOVE), EFAULT);
    if (sizeof(long) == 4 && getenv("UNDER_QEMU")) return;  // It cannot grow a mapping in place.
    IS(mremap(block, PAGE, 3 * PAGE, 0), block);
    char *moved = mremap(block, 2 * PAGE, 50 * PAGE, MREMAP_MAYMOVE);
    HOLDS(moved != block && moved[0] == 7 && moved[PAGE] == 0 && is_writable(moved + 49 * PAGE));
    HOLDS(!is_writable(block) && is_writable(block + 2 * PAGE));
    IS(mremap(moved, 50 * PAGE, 2 * PAGE, MREMAP_MAYMOVE | MREMAP_FIXED, target), target);
    HOLDS(target[0] == 7 && !is_writable(moved + 49 * PAGE));
}

PART(private_files) {
    int in = open("box/file", O_RDONLY);
    char *copy = mmap(0, 2, BOTH, MAP_PRIVATE, in, 0), first;
    HOLDS(!strcmp(copy, "hello\n") && lseek(in, 0, SEEK_CUR) == 0);
    *copy = 'j';
    HOLDS(read(in, &first, 1) == 1 && first == 'h');
    FAILS(mmap(0, PAGE, PROT_READ, MAP_PRIVATE, CLOSED, 0), EBADF);
    FAILS(mmap(0, PAGE, PROT_READ, MAP_PRIVATE, open("box/file", O_WRONLY), 0), EACCES);
    FAILS(mmap(0, PAGE, PROT_READ, MAP_PRIVATE, open("box", O_RDONLY), 0), ENODEV);
    FAILS(mmap(copy, PAGE, BOTH, MAP_SHARED | MAP_FIXED, in, 0), EACCES);
    IS(*copy, 'j');
    HOLDS(is_writable(mmap(0, PAGE, BOTH, MAP_PRIVATE, open("/dev/zero", O_RDONLY), 0)));
}

PART(shared_files) {
    int file = open("box/file", O_RDWR | O_APPEND), in = open("box/file", O_RDONLY);
    char text[9] = "", *watched = mmap(0, PAGE, PROT_READ, MAP_SHARED, in, 0);
    FAILS(mprotect(watched, PAGE, BOTH), EACCES);
    char *one = mmap(0, 2 * PAGE, BOTH, MAP_SHARED, file, 0);
    char *other = mmap(0, PAGE, BOTH, MAP_SHARED, file, 0);
    one[0] = 'j', other[4] = 'y';
    IS(read(in, text, 8), 6);
    IS(strcmp(text, "jelly\n"), 0);
    IS(write(file, "!", 1), 1);
    IS(strcmp(watched, "jelly\n!"), 0);
    IS(ftruncate(file, PAGE + 1), 0);
    IS(close(file), 0);
    one[PAGE] = 'x', one[1] = 'o';
    IS(munmap(one + PAGE, PAGE), 0);
    IS(msync(one, PAGE, MS_SYNC), 0);
    IS(watched[1], 'o');
    IS(pread(in, text, 8, PAGE), 1);
    IS(*text, 'x');
}

#include "expect.h"
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/uio.h>

static char text[100000];

static long size_of(int file) {
    struct stat status;
    IS(fstat(file, &status), 0);
    return status.st_size;
}

PART(duplicates) {
    int file = open("box/file", O_RDONLY | O_CLOEXEC), copy = dup(file);
    IS(copy, file + 1);
    IS(fcntl(file, F_GETFD), FD_CLOEXEC);
    IS(fcntl(copy, F_GETFD), 0);
    IS(fcntl(copy, F_SETFD, FD_CLOEXEC), 0);
    IS(fcntl(copy, F_GETFD), FD_CLOEXEC);
    IS(read(file, text, 2), 2);
    IS(close(file), 0);
    IS(lseek(copy, 0, SEEK_CUR), 2);
    FAILS(close(file), EBADF);
    FAILS(dup(-1), EBADF);
    IS(dup2(copy, copy), copy);
    ONLY_RV64 FAILS(dup2(CLOSED, CLOSED), EBADF);
    FAILS(dup3(copy, copy, 0), EINVAL);
    FAILS(dup3(copy, 20, O_APPEND), EINVAL);
    FAILS(dup3(copy, -1, 0), EBADF);
    FAILS(dup3(CLOSED, copy, 0), EBADF);
    IS(dup3(copy, 200, O_CLOEXEC), 200);
    IS(fcntl(200, F_GETFD), FD_CLOEXEC);
    IS(fcntl(copy, F_DUPFD, 200), 201);
    IS(fcntl(201, F_GETFD), 0);
    IS(fcntl(copy, F_DUPFD_CLOEXEC, 200), 202);
    IS(fcntl(202, F_GETFD), FD_CLOEXEC);
    FAILS(fcntl(copy, F_DUPFD, -1), EINVAL);
    FAILS(fcntl(copy, 9999), EINVAL);
    IS(RAW(close, (long)(1LL << 32 | 200)), 0);
    IS(setrlimit(RLIMIT_NOFILE, &(struct rlimit){30, 30}), 0);
    while (dup(0) >= 0) {}
    FAILS(open("box/new", O_CREAT, 0600), EMFILE);
    FAILS(access("box/new", F_OK), ENOENT);
    FAILS(dup2(0, 30), EBADF);
}

PART(flags) {
    int file = open("box/file", O_WRONLY), copy = dup(file), shown = O_ACCMODE | O_APPEND | O_TRUNC;
    IS(fcntl(file, F_GETFL) & shown, O_WRONLY);
    IS(fcntl(file, F_SETFL, O_APPEND | O_RDWR | O_TRUNC), 0);
    IS(fcntl(copy, F_GETFL) & shown, O_WRONLY | O_APPEND);
    IS(write(copy, "x", 1), 1);
    IS(pwrite(copy, "y", 1, 0), 1);
    IS(size_of(file), 8);
    IS(fcntl(file, F_SETFL, 0), 0);
    IS(pwrite(file, "z", 1, 0), 1);
    IS(size_of(file), 8);
    IS(fcntl(1, F_GETFL) & O_ACCMODE, O_WRONLY);
    IS(ioctl(file, FIONBIO, &(int){1}), 0);
    IS(fcntl(file, F_GETFL) & O_NONBLOCK, O_NONBLOCK);
    IS(ioctl(file, FIOCLEX), 0);
    IS(fcntl(file, F_GETFD), FD_CLOEXEC);
    int unread;
    IS(ioctl(open("box/file", O_RDONLY), FIONREAD, &unread), 0);
    IS(unread, 8);
    FAILS(ioctl(file, TIOCGWINSZ, text), ENOTTY);
    FAILS(ioctl(CLOSED, TIOCGPGRP, text), EBADF);

    struct flock lock = {.l_type = F_WRLCK};
    IS(fcntl(file, F_SETLK, &lock), 0);
    IS(fcntl(file, F_GETLK, &lock), 0);
    IS(lock.l_type, F_UNLCK);
    FAILS(fcntl(file, F_SETLK, &(struct flock){.l_type = F_RDLCK}), EBADF);
    FAILS(fcntl(file, F_SETLKW, &(struct flock){.l_type = 9}), EINVAL);
    FAILS(fcntl(file, F_SETLK, BAD), EFAULT);

    int path = open("box/file", O_PATH | O_TRUNC | O_RDWR);
    IS(size_of(path), 8);
    FAILS(read(path, text, 1), EBADF);
}

PART(transfers) {
    int in = open("box/file", O_RDONLY), out = open("box/file", O_WRONLY);
    FAILS(read(out, text, 0), EBADF);
    FAILS(write(in, text, 0), EBADF);
    FAILS(read(1, text, 1), EBADF);
    FAILS(write(0, text, 1), EBADF);
    FAILS(read(in, BAD, 1), EFAULT);
    FAILS(write(out, BAD, 1), EFAULT);
    FAILS(read(in, text, -1), EFAULT);
    FAILS(read(open("box", O_RDONLY), text, 1), EISDIR);
    IS(read(in, 0, 0), 0);
    IS(write(out, 0, 0), 0);
    UNLESS_QEMU FAILS(write(CLOSED, BAD, 1), EBADF);

    IS(pread(in, text, 100, 4), 2);
    IS(pread(in, text, 1, 99), 0);
    IS(lseek(in, 0, SEEK_CUR), 0);
    FAILS(pread(in, text, 1, -1), EINVAL);
    FAILS(pwrite(1, text, 1, 0), ESPIPE);
    FAILS(pread(1, text, 1, 0), ESPIPE);

    struct iovec parts[] = {{text, 2}, {0, 0}, {text + 10, 10}, {BAD, 1}};
    IS(readv(in, parts, 3), 6);
    IS(memcmp(text + 10, "llo\n", 4), 0);
    IS(writev(out, parts, 4), 12);
    IS(pwritev(out, parts, 3, 20), 12);
    IS(preadv(in, parts, 3, 30), 2);
    IS(size_of(in), 32);
    FAILS(writev(out, parts, -1), EINVAL);
    FAILS(writev(out, parts, 1025), EINVAL);
    FAILS(readv(in, &(struct iovec){text, -1}, 1), EINVAL);
    FAILS(readv(in, BAD, 1), EFAULT);
    UNLESS_QEMU FAILS(writev(CLOSED, parts, 0), EBADF);

    // A buffer need be only as long as the data.
    char *page = mmap(0, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    munmap(page + PAGE, PAGE);
    UNLESS_QEMU IS(pread(in, page + PAGE - 40, 1000, 0), 32);
}

PART(positions) {
    int file = open("box/file", O_RDWR);
    IS(lseek(file, -1, SEEK_END), 5);
    FAILS(lseek(file, -6, SEEK_CUR), EINVAL);
    FAILS(lseek(file, 0, 9), EINVAL);
    FAILS(lseek(CLOSED, 0, 9), EBADF);
    FAILS(lseek(1, 0, SEEK_CUR), ESPIPE);
    IS(lseek(file, 2, SEEK_DATA), 2);
    IS(lseek(file, 2, SEEK_HOLE), 6);
    FAILS(lseek(file, 6, SEEK_DATA), ENXIO);
    IS(lseek(file, 9, SEEK_SET), 9);
    IS(write(file, "x", 1), 1);
    IS(size_of(file), 10);
    IS(ftruncate(file, 3), 0);
    IS(size_of(file), 3);
    IS(truncate("box/link", 30), 0);
    IS(size_of(file), 30);
    FAILS(ftruncate(file, -1), EINVAL);
    FAILS(ftruncate(open("box/file", O_RDONLY), 1L << 40), EINVAL);
    FAILS(ftruncate(1, 0), EINVAL);
    FAILS(ftruncate(CLOSED, 0), EBADF);
    FAILS(truncate("box", 0), EISDIR);
    IS(fsync(file), 0);
    IS(fdatasync(file), 0);
    FAILS(fsync(CLOSED), EBADF);
    FAILS(fsync(1), EINVAL);
}

PART(devices) {
    struct stat status;
    int null = open("/dev/null", O_RDWR | O_CREAT | O_TRUNC, 0);
    IS(write(null, text, 9), 9);
    IS(read(null, text, 9), 0);
    IS(lseek(null, 5, SEEK_SET), 0);
    IS(stat("/dev/null", &status), 0);
    IS(access("/dev/null", R_OK | W_OK), 0);
    IS(isatty(null), 0);
    IS(status.st_mode, S_IFCHR | 0666);
    IS(status.st_rdev, 0x103);
    FAILS(access("/dev/null", X_OK), EACCES);
    FAILS(write(open("/dev/null", O_RDONLY), text, 1), EBADF);
    FAILS(open("/dev/null", O_CREAT | O_EXCL, 0), EEXIST);
    FAILS(open("/dev/null", O_DIRECTORY), ENOTDIR);
    IS(read(open("/dev/urandom", O_RDONLY), text, 1000), 1000);
    HOLDS(memcmp(text, text + 1000, 1000));
    IS(read(open("/dev/zero", O_RDONLY), text, 1000), 1000);
    IS(memcmp(text, text + 1000, 1000), 0);
    IS(read(open("/dev/stdin", O_RDONLY), text, 2), 2);
}

static void *drain(void *end) {
    long total = 0;
    for (long part; (part = read((long)end, (char[5000]){0}, 5000)) > 0;) total += part;
    return (void *)total;
}

PART(pipes) {
    int ends[2];
    FAILS(pipe2(ends, O_APPEND), EINVAL);
    FAILS(pipe(BAD), EFAULT);
    IS(pipe2(ends, O_NONBLOCK), 0);
    FAILS(read(ends[0], text, 1), EAGAIN);
    IS(write(ends[1], text, sizeof text), fcntl(ends[1], F_GETPIPE_SZ));
    FAILS(write(ends[1], text, 1), EAGAIN);
    FAILS(lseek(ends[0], 0, SEEK_SET), ESPIPE);
    close(ends[0]);
    signal(SIGPIPE, SIG_IGN);
    FAILS(write(ends[1], text, 1), EPIPE);

    pipe(ends);
    pthread_t reader = start(drain, (void *)(long)ends[0]);
    IS(write(ends[1], text, sizeof text), sizeof text);
    IS(write(ends[1], text, sizeof text), sizeof text);
    close(ends[1]);
    IS(join(reader), 2 * sizeof text);
}

static void *write_soon(void *end) { return usleep(10000), (void *)write((long)end, "x", 1); }

PART(polls) {
    int ends[2], file = open("box/file", O_RDONLY), both = POLLIN | POLLOUT;
    pipe(ends);
    struct pollfd asked[] = {{ends[0], both, 9}, {-1, both, 9}, {ends[1], both}, {CLOSED},
                             {file, both | POLLPRI}, {1, both}, {file, 0}};
    IS(poll(asked, 7, -1), 4);
    short answers[] = {0, 0, POLLOUT, POLLNVAL, both, POLLOUT, 0};
    for (int i = 0; i < 7; i++) IS(asked[i].revents, answers[i]);
    long before = milliseconds(CLOCK_MONOTONIC);
    IS(poll(asked, 2, 20), 0);
    IS(poll(0, 0, 20), 0);
    IS(select(0, 0, 0, 0, &(struct timeval){0, 20000}), 0);
    HOLDS(milliseconds(CLOCK_MONOTONIC) - before >= 60);
    FAILS(poll(BAD, 1, 0), EFAULT);
    FAILS(poll(asked, NOBODY, 0), EINVAL);
    FAILS(ppoll(0, 0, &(struct timespec){0, -1}, 0), EINVAL);

    fd_set reads = {0}, writes = {0};
    FD_SET(ends[0], &reads), FD_SET(file, &reads), FD_SET(ends[1], &writes);
    struct timeval patience = {50};
    IS(select(64, &reads, &writes, 0, &patience), 2);
    HOLDS(!FD_ISSET(ends[0], &reads) && FD_ISSET(file, &reads) && FD_ISSET(ends[1], &writes));
    ONLY_RV64 IS(patience.tv_sec, 49);
    FD_SET(50, &reads);
    FAILS(select(64, &reads, 0, 0, 0), EBADF);
    FAILS(select(-1, 0, 0, 0, 0), EINVAL);

    pthread_t writer = start(write_soon, (void *)(long)ends[1]);
    IS(poll(asked, 1, -1), 1);
    IS(join(writer), 1);
    close(ends[1]);
    IS(poll(asked, 1, -1), 1);
    IS(asked[0].revents, POLLIN | POLLHUP);
}

// On RV32 each of these offsets takes two registers, or is counted in pages.
PART(large_offsets) {
    const off_t far = (5LL << 30) + PAGE;
    int file = open("box/file", O_RDWR);
    char byte = 0;
    struct stat status;
    IS(ftruncate(file, far), 0);
    HOLDS(lseek(file, 0, SEEK_END) == far);
    HOLDS(lseek(file, -(1LL << 32), SEEK_CUR) == far - (1LL << 32));
    IS(pwrite(file, "x", 1, far), 1);
    HOLDS(preadv(file, &(struct iovec){&byte, 1}, 1, far) == 1 && byte == 'x');
    UNLESS_QEMU32 IS(*(char *)mmap(0, PAGE, PROT_READ, MAP_PRIVATE, file, far), 'x');
    HOLDS(!truncate("box/file", far + 7) && !fstat(file, &status) && status.st_size == far + 7);
    IS(fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_start = 1LL << 31}), 0);
    IS(ftruncate(file, 0), 0);
}

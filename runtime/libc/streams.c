// The three standard streams, and the functions that move plain bytes and integers through them.
#include "libc.h"

enum { BUFFER_SIZE = 1 << 16, ERROR_BUFFER_SIZE = 1024, PUSHBACK = 8 };
enum { EINTR = 4, TCGETS = 0x5401, SA_ONSTACK = 0x0800'0000, SA_RESETHAND = 0x8000'0000 };

static char input_buffer[PUSHBACK + BUFFER_SIZE], output_buffer[BUFFER_SIZE];
static char error_buffer[ERROR_BUFFER_SIZE];

// Standard output starts with no room, so that its first byte goes to `open_output`.
FILE __rvcc_output = {.descriptor = STANDARD_OUTPUT};
FILE __rvcc_input = {input_buffer, input_buffer + PUSHBACK, input_buffer + PUSHBACK};
FILE __rvcc_error = {error_buffer, error_buffer, error_buffer + ERROR_BUFFER_SIZE, STANDARD_ERROR,
                     .eager = true};

PUBLIC FILE *stdin = &__rvcc_input, *stdout = &__rvcc_output, *stderr = &__rvcc_error;

NOINLINE static void flush(FILE *stream) {
    for (char *from = stream->start; from != stream->next;) {
        long written = syscall3(SYS_WRITE, stream->descriptor, (long)from, stream->next - from);
        if (written == -EINTR) continue;
        if (written <= 0) {
            stream->failed = true;
            break;
        }
        from += written;
    }
    stream->next = stream->start;
}

void __rvcc_flush_output(void) { flush(&__rvcc_output); }

// Under a kernel nobody else can save the buffer when the program crashes. The handler runs once,
// on its own stack in case the program's overflowed, and returns to the fault to die of it.
static void flush_on_crash(void) {
    static char spare_stack[1 << 14];
    static const long stack[] = {(long)spare_stack, 0, sizeof spare_stack};
    static const long action[ACTION_WORDS] = {(long)__rvcc_flush_output, SA_ONSTACK | SA_RESETHAND};
    static const char signals[] = {SIGILL, SIGTRAP, SIGBUS, SIGSEGV};
    if (syscall3(SYS_SIGALTSTACK, (long)stack, 0, 0) != 0) return;
    for (size_t i = 0; i < sizeof signals; i++)
        syscall6(SYS_SIGACTION, signals[i], (long)action, 0, SIGNAL_SET_SIZE, 0, 0);
}

static void open_output(FILE *stream) {
    stream->start = stream->next = output_buffer;
    stream->end = output_buffer + BUFFER_SIZE;
    // Only a terminal has settings to give; the buffer, still empty, takes them.
    stream->eager |= syscall3(SYS_IOCTL, STANDARD_OUTPUT, TCGETS, (long)output_buffer) == 0;
    if (syscall1(SYS_SHARE_OUTPUT, (long)stream) != 0) flush_on_crash();
}

// Empties the buffer. Standard output goes first, so that the two keep their order on one screen.
NOINLINE static void drain(FILE *stream) {
    flush(&__rvcc_output);
    if (stream == &__rvcc_error) flush(stream);
    else if (!stream->start) open_output(stream);
}

NOINLINE void __rvcc_put(FILE *stream, const char *bytes, size_t size) {
    for (;;) {
        size_t part = MIN(size, (size_t)(stream->end - stream->next));
        __rvcc_memcpy(stream->next, bytes, part);
        stream->next += part;
        if (part == size || stream->descriptor < STANDARD_OUTPUT) return;
        drain(stream);
        bytes += part;
        size -= part;
    }
}

int __rvcc_finish(FILE *stream, int result) {
    if (UNLIKELY(stream->eager)) drain(stream);
    return stream->failed ? EOF : result;
}

NOINLINE int __rvcc_fputc(int byte, FILE *stream) {
    char text = byte;
    __rvcc_put(stream, &text, 1);
    return __rvcc_finish(stream, (uint8_t)byte);
}

int __rvcc_putchar(int byte) {
    FILE *stream = &__rvcc_output;
    if (UNLIKELY(stream->next == stream->end || stream->eager)) return __rvcc_fputc(byte, stream);
    return (uint8_t)(*stream->next++ = byte);
}

void __rvcc_print_int(int value) {
    FILE *stream = &__rvcc_output;
    if (UNLIKELY((size_t)(stream->end - stream->next) < sizeof "-2147483648")) drain(stream);
    char *next = stream->next;
    word rest = value;
    if (value < 0) {
        *next++ = '-';
        rest = -rest;
    }
    for (word power = 10; power <= rest; power *= 10) {
        next++;
        if (XLEN == 32 && power == 1'000'000'000) break;
    }
    stream->next = next + 1;
    do {
        word tens = rest * 0xCCCC'CCCDull >> 35;  // Exact for 32 bits, with one multiplication.
        *next-- = '0' + rest - 10 * tens;
        rest = tens;
    } while (rest);
    if (UNLIKELY(stream->eager)) flush(stream);
}

// A syscall costs the emulator far more than formatting does, so long output uses the buffer.
bool __rvcc_emulator_prints(long number, int64_t argument) {
    static int offers_left = 4096;
    if (offers_left == 0) return false;
    long result =
        XLEN == 64 ? syscall1(number, argument) : syscall3(number, argument, argument >> 32, 0);
    bool printed = result == 0;
    offers_left = printed ? offers_left - 1 : 0;
    return printed;
}

PUBLIC int fputs(const char *text, FILE *stream) {
    __rvcc_put(stream, text, __rvcc_strlen(text));
    return __rvcc_finish(stream, 1);
}

PUBLIC int puts(const char *text) {
    size_t length = __rvcc_strlen(text);
    __rvcc_put(&__rvcc_output, text, length);
    return __rvcc_putchar('\n') == EOF ? EOF : length + 1;
}

PUBLIC size_t fwrite(const void *items, size_t size, size_t count, FILE *stream) {
    __rvcc_put(stream, items, size * count);
    return __rvcc_finish(stream, 0) == EOF || size == 0 ? 0 : count;
}

// Standard error is always empty between calls.
PUBLIC int fflush(FILE *stream) {
    if (stream && stream != &__rvcc_output) return 0;
    flush(&__rvcc_output);
    return __rvcc_finish(&__rvcc_output, 0);
}

PUBLIC int setvbuf(FILE *stream, char *, int mode, size_t) {
    enum { FULLY_BUFFERED = 0 };
    if (stream == &__rvcc_output) stream->eager = mode != FULLY_BUFFERED;
    return 0;
}

PUBLIC void setbuf(FILE *stream, char *buffer) {
    if (stream == &__rvcc_output) stream->eager = !buffer;
}

NOINLINE int __rvcc_refill(FILE *stream) {
    if (stream->descriptor != STANDARD_INPUT || stream->at_end) return EOF;
    flush(&__rvcc_output);  // A prompt has to show before the program waits for its answer.
    long size;
    stream->next = stream->start + PUSHBACK;
    do size = syscall3(SYS_READ, STANDARD_INPUT, (long)stream->next, BUFFER_SIZE);
    while (size == -EINTR);
    stream->end = stream->next + MAX(size, 0);
    stream->at_end = size == 0;
    stream->failed |= size < 0;
    return size > 0 ? (uint8_t)*stream->next : EOF;
}

int __rvcc_fgetc(FILE *stream) {
    int byte = peek(stream);
    stream->next += byte != EOF;
    return byte;
}

int __rvcc_getchar(void) { return __rvcc_fgetc(&__rvcc_input); }

// Takes the byte at `*next`, and peeks at the one after it. The caller keeps its place in a
// register, and stores it in the stream when it has finished.
INLINE int advance(FILE *stream, char **next) {
    if (LIKELY(++*next != stream->end)) return (uint8_t)**next;
    stream->next = *next;
    int byte = __rvcc_refill(stream);
    *next = stream->next;
    return byte;
}

int __rvcc_read_int(void) {
    FILE *stream = &__rvcc_input;
    int c = peek(stream);
    char *next = stream->next;
    while (is_space(c)) c = advance(stream, &next);
    bool negative = c == '-';
    if (negative || c == '+') c = advance(stream, &next);
    unsigned value = 0;
    for (; is_digit(c); c = advance(stream, &next)) value = value * 10 + (c - '0');
    stream->next = next;
    return negative ? -value : value;
}

PUBLIC int ungetc(int byte, FILE *stream) {
    if (byte == EOF || stream->next == stream->start) return EOF;
    stream->at_end = false;
    return (uint8_t)(*--stream->next = byte);
}

PUBLIC char *fgets(char *line, int size, FILE *stream) {
    if (size <= 0 || (size > 1 && peek(stream) == EOF)) return nullptr;
    char *next = line;
    for (int c = 0; --size > 0 && c != '\n' && (c = __rvcc_fgetc(stream)) != EOF;) *next++ = c;
    *next = '\0';
    return line;
}

PUBLIC size_t fread(void *items, size_t size, size_t count, FILE *stream) {
    size_t wanted = size * count, done = 0;
    while (done < wanted && peek(stream) != EOF) {
        size_t part = MIN(wanted - done, (size_t)(stream->end - stream->next));
        __rvcc_memcpy((char *)items + done, stream->next, part);
        stream->next += part;
        done += part;
    }
    return size ? done / size : 0;
}

PUBLIC int feof(FILE *stream) { return stream->at_end; }
PUBLIC int ferror(FILE *stream) { return stream->failed; }
PUBLIC void clearerr(FILE *stream) { stream->at_end = stream->failed = false; }

NOINLINE static long transfer(long number, int descriptor, const void *bytes, size_t size) {
    flush(&__rvcc_output);
    long result = syscall3(number, descriptor, (long)bytes, size);
    return MAX(result, -1);
}

PUBLIC long read(int from, void *bytes, size_t size) {
    return transfer(SYS_READ, from, bytes, size);
}

PUBLIC long write(int to, const void *bytes, size_t size) {
    return transfer(SYS_WRITE, to, bytes, size);
}

EXPORT(putchar, __rvcc_putchar);
EXPORT(fputc, __rvcc_fputc);
EXPORT(putc, __rvcc_fputc);
EXPORT(getchar, __rvcc_getchar);
EXPORT(fgetc, __rvcc_fgetc);
EXPORT(getc, __rvcc_fgetc);

// The functions of libm that stand for intrinsics without F or D, under reserved names.
//
// Lowering calls these where the program has a private `floor` or `sqrt` of its own, which may mean
// something else or be written with the intrinsic. From here the name still leads to the library's.

#define FORWARD(name, parameters, arguments) \
    number name parameters;                  \
    number __rvcc_##name parameters { return name arguments; }

#define UNARY(name) FORWARD(name, (number x), (x))
#define BINARY(name) FORWARD(name, (number x, number y), (x, y))

#define FORMAT(suffix)                                                    \
    UNARY(trunc##suffix) UNARY(floor##suffix) UNARY(ceil##suffix)         \
    UNARY(round##suffix) UNARY(rint##suffix) UNARY(sqrt##suffix)          \
    BINARY(fmin##suffix) BINARY(fmax##suffix)                             \
    FORWARD(fma##suffix, (number x, number y, number z), (x, y, z))

#define number float
FORMAT(f)
#undef number
#define number double
FORMAT()

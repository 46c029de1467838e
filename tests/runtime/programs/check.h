// Each program here prints what the library does with seeded inputs; glibc must print the same.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"

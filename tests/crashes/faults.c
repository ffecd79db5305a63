/* Preloaded, this counts the calls that change a disk, and spoils the one that it is told to. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <sys/types.h>

enum { FULL_ONCE, DEAD_FROM_THEN, KILLED };
static long countdown;
static int manner, struck;

void arm(long nth, int how) { countdown = nth, manner = how, struck = 0; }

/* Returns whether the call was reached. */
int disarm(void) {
    int reached = struck;
    arm(0, FULL_ONCE);
    return reached;
}

static int is_due(void) {
    if (countdown && !--countdown) return struck = 1;
    return struck && manner == DEAD_FROM_THEN;
}

static int fail(void) {
    if (manner == KILLED) raise(SIGKILL);
    errno = manner == FULL_ONCE ? ENOSPC : EIO;
    return -1;
}

/* A write that is spoiled gets half done. */
#define SPOIL(type, name, parameters, arguments, last_gasp) \
    type name parameters { \
        type(*real) parameters = dlsym(RTLD_NEXT, #name); \
        if (!is_due()) return real arguments; \
        last_gasp; \
        return fail(); \
    }

SPOIL(ssize_t, write, (int f, const void *b, size_t n), (f, b, n), real(f, b, n / 2))
SPOIL(ssize_t, pwrite, (int f, const void *b, size_t n, off_t at), (f, b, n, at), real(f, b, n / 2, at))
SPOIL(ssize_t, pwrite64, (int f, const void *b, size_t n, off64_t at), (f, b, n, at), real(f, b, n / 2, at))
SPOIL(int, ftruncate64, (int f, off64_t n), (f, n), )
SPOIL(int, fsync, (int f), (f), )
SPOIL(int, fdatasync, (int f), (f), )
SPOIL(int, mkdir, (const char *p, mode_t m), (p, m), )
SPOIL(int, unlink, (const char *p), (p), )
SPOIL(int, link, (const char *a, const char *b), (a, b), )
SPOIL(int, linkat, (int f, const char *a, int g, const char *b, int h), (f, a, g, b, h), )
SPOIL(int, rename, (const char *a, const char *b), (a, b), )

/* Moves a program's wall clock ahead by whole days, on Linux. `calendar.rs` builds it. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = (int)syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec += 86400 * atol(getenv("CALENDAR_DAYS_AHEAD"));
    return result;
}

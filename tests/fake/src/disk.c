/* Stands between a program and its disk, on Linux. `disk.rs` builds it, and says what it is for. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Opening the file again would drop SQLite's locks on it, so it is read through `file` itself. */
static void keep_copy(int file, const char *folder, unsigned number) {
    char link[64], path[PATH_MAX] = "", draft[PATH_MAX], copy[2 * PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) abort();
    snprintf(draft, sizeof draft, "%s/draft-%u", folder, number);
    snprintf(copy, sizeof copy, "%s%s", folder, strrchr(path, '/'));
    int out = open(draft, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    off_t offset = 0;
    while (sendfile(out, file, &offset, 1 << 20) > 0) {}
    close(out);
    rename(draft, copy);
}

static unsigned milliseconds(const char *variable) {
    const char *value = getenv(variable);
    return value ? (unsigned)atoi(value) : 0;
}

int fsync(int file) {
    static atomic_uint syncs;
    unsigned number = ++syncs;
    usleep(1000 * milliseconds(number % 100 ? "DISK_SYNC_MS" : "DISK_HUNDREDTH_SYNC_MS"));
    const char *folder = getenv("DISK_SYNCED_FOLDER");
    if (folder) keep_copy(file, folder, number);
    return (int)syscall(SYS_fsync, file);
}

int fdatasync(int file) { return fsync(file); }

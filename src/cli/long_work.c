#include "cli/long_work.h"

enum { MEMORY_MB = 512, MEMORY_MB_MAX = 1 << 20 };

bool progress_begin(Progress *progress, const Args *args, const char *format, Budget *budget) {
    int64_t megabytes = MEMORY_MB;
    if (!args_int(args, "memory", 1, MEMORY_MB_MAX, &megabytes)) {
        return false;
    }
    *progress = progress_new(args->lang);
    *budget = progress_budget(progress, format, (uint64_t)megabytes << 20);
    return true;
}

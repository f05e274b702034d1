/* Makes one of the library's allocations or writes fail, or kills the process there. */
#ifndef TESTS_FAULTS_FAULT_H
#define TESTS_FAULTS_FAULT_H

#include <stdbool.h>
#include <stdint.h>

enum point {
    OUR_ALLOCATION,
    SQLITE_ALLOCATION,
    SQLITE_CALL, /* the same, but only the first in each compilation, step or script */
    WRITE,       /* also the creating, syncing, cutting or renaming of a file */
    POINT_KINDS
};

enum effect { FAIL_ONCE, FAIL_FROM_THEN_ON, KILL };

struct fault {
    enum point point;
    enum effect effect;
    int32_t at; /* from 1, among the points of its kind; 0 only counts them */
};

/* Call it before SQLite is first used. */
void faults_install(void);
void fault_arm(struct fault fault);
/* Gives how many points of the kind were passed. */
int32_t fault_disarm(void);

/* What is allocated or open now. It comes back to the same number unless something leaks. */
int64_t resources_held(void);

/* While it is true, the library has one more migration. */
extern bool is_later_version;

#endif

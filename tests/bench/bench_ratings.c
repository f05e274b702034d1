/* The benchmark of ratings makes leagues as CSV files, and is in Python. */
#include <stdio.h>
#include <unistd.h>

int main(void)
{
    static const char python[] = "/usr/bin/python3";
    execl(python, python, "-B", BWKB_SOURCE "/tests/bench/ratings.py", BWKB_PROGRAM, (char *)NULL);
    perror(python);
    return 1;
}

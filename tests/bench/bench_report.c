/* The report's benchmark drives a browser, and so is in Python. */
#include <stdio.h>
#include <unistd.h>

int main(void)
{
    static const char python[] = "/usr/bin/python3";
    execl(python, python, "-B", BWKB_SOURCE "/tests/bench/report.py", BWKB_PROGRAM, (char *)NULL);
    perror(python);
    return 1;
}

/* Files that the build makes from the commands' own tables. Each goes to standard output. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

void print_man_page(void);
void print_bash_completion(void);

#endif

/* Linked with the whole of one layer and only what it may use: a wrong-way call fails the link. */
#include <stdio.h>

int main(void)
{
    puts("tally: 1 0 0");
    return 0;
}

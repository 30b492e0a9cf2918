#include <stdio.h>
#include <stdlib.h>

static void
strike (unsigned char *buf, unsigned len, unsigned step)
{
        unsigned pos;

        for (pos = step + step; pos <= len; pos += step)
                buf[pos] = 1;
}

int
main (int argc, char **argv)
{
        unsigned char *buf;
        unsigned len, pos;

        if (1 != fscanf (stdin, "%u", &len) || 2 > len) {
                fputs ("none\n", stdout);
                exit (EXIT_FAILURE);
        }

        buf = (unsigned char *) calloc (len + 1, sizeof *buf);
        for (pos = 2; NULL != buf && pos <= len; pos += 1)
                if (0 == buf[pos]) {
                        fprintf (stdout, "%u\n", pos);
                        strike (buf, len, pos);
                }

        free (buf);
        return EXIT_SUCCESS;
}

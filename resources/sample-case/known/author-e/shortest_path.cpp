#include <stdio.h>
#include <stdlib.h>

struct edge {
        unsigned src, dst;
};

static struct edge edges[65536];

static int
relax (unsigned *hops, unsigned src, unsigned dst)
{
        if (0 == hops[src] || (0 != hops[dst] && hops[dst] <= hops[src] + 1))
                return 0;

        hops[dst] = hops[src] + 1;
        return 1;
}

int
main (int argc, char **argv)
{
        struct edge *ep, *end = edges;
        unsigned *hops, len, pos;
        int dirty;

        if (1 != fscanf (stdin, "%u", &len))
                exit (EXIT_FAILURE);
        while (2 == fscanf (stdin, "%u %u", &end->src, &end->dst))
                end += 1;

        hops = (unsigned *) calloc (len, sizeof *hops);
        *hops = 1;
        do
                for (dirty = 0, ep = edges; ep != end; ep += 1)
                        dirty |= relax (hops, ep->src, ep->dst)
                               | relax (hops, ep->dst, ep->src);
        while (0 != dirty);

        for (pos = 0; pos != len; pos += 1)
                fprintf (stdout, "%d\n", (int) hops[pos] - 1);

        free (hops);
        return EXIT_SUCCESS;
}

#include <stdio.h>
#include <stdlib.h>

static void
offer (unsigned long *tab, unsigned len, unsigned cost, unsigned long gain)
{
        unsigned pos;

        for (pos = len + 1; pos != 0 && pos - 1 >= cost; pos -= 1)
                if (tab[pos - 1] < tab[pos - 1 - cost] + gain)
                        tab[pos - 1] = tab[pos - 1 - cost] + gain;
}

int
main (int argc, char **argv)
{
        unsigned long *tab, gain;
        unsigned len, cost;

        if (1 != fscanf (stdin, "%u", &len))
                exit (EXIT_FAILURE);

        tab = (unsigned long *) calloc (len + 1, sizeof *tab);
        if (NULL == tab)
                exit (EXIT_FAILURE);

        while (2 == fscanf (stdin, "%u %lu", &cost, &gain))
                offer (tab, len, cost, gain);

        fprintf (stdout, "%lu\n", tab[len]);
        free (tab);
        return EXIT_SUCCESS;
}

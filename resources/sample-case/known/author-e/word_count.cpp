#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct entry {
        char text[64];
        unsigned hits;
        struct entry *next;
};

static struct entry *
lookup (struct entry **head, const char *text)
{
        struct entry *ep;

        for (ep = *head; NULL != ep; ep = ep->next)
                if (0 == strcmp (ep->text, text))
                        return ep;

        ep = (struct entry *) calloc (1, sizeof *ep);
        if (NULL == ep)
                exit (EXIT_FAILURE);
        strcpy (ep->text, text);
        ep->next = *head;
        return *head = ep;
}

int
main (int argc, char **argv)
{
        struct entry *head = NULL, *ep;
        char buf[64];

        while (1 == fscanf (stdin, "%63s", buf))
                lookup (&head, buf)->hits += 1;

        for (ep = head; NULL != ep; ep = ep->next)
                fprintf (stdout, "%s %u\n", ep->text, ep->hits);

        return EXIT_SUCCESS;
}

#include <iostream>

using namespace std ;

#define MAX_NODES 500

bool has_edge [ MAX_NODES ] [ MAX_NODES ] ;
int step_count [ MAX_NODES ] ;

/* ---- walk on while the way gets shorter ---- */
void Visit_Node ( int the_node , int steps_so_far , int num_nodes )
{
    step_count [ the_node ] = steps_so_far ;

    for ( int idx = 0 ; idx < num_nodes ; idx ++ )
    {
        if ( has_edge [ the_node ] [ idx ] == true )
        {
            if ( ( step_count [ idx ] == 0 ) || ( step_count [ idx ] > steps_so_far + 1 ) )
            {
                Visit_Node ( idx , steps_so_far + 1 , num_nodes ) ;
            }
        }
    }
}

int main ( void )
{
    int num_nodes , from_node , to_node ;

    cin >> num_nodes ;
    while ( cin >> from_node >> to_node )
    {
        has_edge [ from_node ] [ to_node ] = true ;
        has_edge [ to_node ] [ from_node ] = true ;
    }

    Visit_Node ( 0 , 1 , num_nodes ) ;

    for ( int idx = 0 ; idx < num_nodes ; idx ++ )
    {
        cout << step_count [ idx ] - 1 << endl ;
    }

    return ( 0 ) ;
}

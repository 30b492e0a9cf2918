#include <iostream>

using namespace std ;

#define MAX_WEIGHT 100001

long best_value [ MAX_WEIGHT ] ;

/* ---- try one more item in the bag ---- */
void Try_Item ( int the_weight , long the_value , int bag_size )
{
    for ( int idx = bag_size ; idx >= the_weight ; idx -- )
    {
        long new_value = best_value [ idx - the_weight ] + the_value ;

        if ( new_value > best_value [ idx ] )
        {
            best_value [ idx ] = new_value ;
        }
    }
}

int main ( void )
{
    int bag_size , the_weight ;
    long the_value ;

    cin >> bag_size ;
    while ( cin >> the_weight >> the_value )
    {
        Try_Item ( the_weight , the_value , bag_size ) ;
    }

    cout << best_value [ bag_size ] << endl ;

    return ( 0 ) ;
}

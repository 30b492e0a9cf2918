#include <iostream>

using namespace std ;

/* ---- check one number by division ---- */
bool Is_Prime ( int the_number )
{
    for ( int idx = 2 ; idx * idx <= the_number ; idx ++ )
    {
        if ( ( the_number % idx ) == 0 )
        {
            return ( false ) ;
        }
    }

    return ( true ) ;
}

int main ( void )
{
    int top_number , num_found = 0 ;

    cin >> top_number ;

    for ( int idx = 2 ; idx <= top_number ; idx ++ )
    {
        if ( Is_Prime ( idx ) == true )
        {
            cout << idx << endl ;
            num_found = num_found + 1 ;
        }
    }

    if ( num_found == 0 )
    {
        cout << "none" << endl ;
    }

    return ( 0 ) ;
}

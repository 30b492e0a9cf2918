#include <iostream>
#include <string>

using namespace std ;

#define MAX_DEPTH 10000

char open_stack [ MAX_DEPTH ] ;

/* ---- see if every bracket is closed ---- */
bool Is_Balanced ( string the_line )
{
    int num_open = 0 ;

    for ( int idx = 0 ; idx < ( int ) the_line.size() ; idx ++ )
    {
        if ( ( the_line [ idx ] == '(' ) || ( the_line [ idx ] == '[' ) )
        {
            open_stack [ num_open ] = ( the_line [ idx ] == '(' ) ? ')' : ']' ;
            num_open = num_open + 1 ;
        }
        else
        {
            if ( ( num_open == 0 ) || ( open_stack [ num_open - 1 ] != the_line [ idx ] ) )
            {
                return ( false ) ;
            }
            num_open = num_open - 1 ;
        }
    }

    return ( num_open == 0 ) ;
}

int main ( void )
{
    string the_line ;

    while ( cin >> the_line )
    {
        cout << ( Is_Balanced ( the_line ) == true ? "yes" : "no" ) << endl ;
    }

    return ( 0 ) ;
}

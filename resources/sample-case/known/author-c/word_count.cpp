#include <iostream>
#include <map>
#include <string>

using namespace std ;

/* ---- print the words seen exactly this often ---- */
void Print_Words ( map < string , int > & word_table , int wanted_count )
{
    map < string , int > :: iterator it ;

    for ( it = word_table.begin() ; it != word_table.end() ; it ++ )
    {
        if ( it -> second == wanted_count )
        {
            cout << it -> first << " " << it -> second << endl ;
        }
    }
}

int main ( void )
{
    map < string , int > word_table ;
    string the_word ;
    int top_count = 0 ;

    while ( cin >> the_word )
    {
        word_table [ the_word ] = word_table [ the_word ] + 1 ;
        if ( word_table [ the_word ] > top_count )
        {
            top_count = word_table [ the_word ] ;
        }
    }

    for ( int idx = top_count ; idx > 0 ; idx -- )
    {
        Print_Words ( word_table , idx ) ;
    }

    return ( 0 ) ;
}

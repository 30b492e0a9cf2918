# include "iostream"
# include "string"
# include "valarray"
using std::cin; using std::cout; using std::string;

class Speller
   {
   string Left,Right;
   public:
   Speller( string A,string B ):Left( A ),Right( B ) {}

   auto Least( short A,short B )->short { return A<B?A:B; }

   ///how many edits turn Left into Right
   auto Edits()->short
      {
      std::valarray<short> Row( this->Right.length()+1 );
      short Col{0};
      for( short &Cell:Row ) Cell=Col++;
      for( char Ch:this->Left )
         {
         short Corner{Row[0]++};
         Col=1;
         for( char Other:this->Right )
            {
            short Above{Row[Col]};
            Row[Col]=Ch not_eq Other?1+Least( Corner,Least( Above,Row[Col-1] ) ):Corner;
            Corner=Above; Col++;
            }
         }
      return Row[Row.size()-1];
      }
   };

auto main()->int
   {
   string A,B;
   while( cin>>A and cin>>B ) cout<<Speller( A,B ).Edits()<<std::endl;
   }

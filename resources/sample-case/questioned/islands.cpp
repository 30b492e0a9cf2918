#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=1005;
int n,m,tot,fa[maxn*maxn];
char s[maxn][maxn];
inline int get(int x)
{
	while(fa[x]!=x)x=fa[x]=fa[fa[x]];
	return x;
}
inline void add(int x,int y)
{
	x=get(x);y=get(y);
	if(x!=y)fa[x]=y,tot--;
}
int main()
{
	scanf("%d%d",&n,&m);
	for(int i=1;i<=n;i++)
	{
		scanf("%s",s[i]+1);
		for(int j=1;j<=m;j++)
		{
			if(s[i][j]!='#')continue;
			int x=(i-1)*m+j;
			fa[x]=x;tot++;
			if(s[i][j-1]=='#')add(x,x-1);
			if(s[i-1][j]=='#')add(x,x-m);
		}
	}
	printf("%d\n",tot);
	return 0;
}

#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=100005;
char s[maxn][32],t[32];
int c[maxn],id[maxn],tot;
inline int get(char *p)
{
	for(int i=1;i<=tot;i++)
		if(!strcmp(s[i],p))return i;
	strcpy(s[++tot],p);
	return tot;
}
inline bool cmp(int x,int y)
{
	if(c[x]!=c[y])return c[x]>c[y];
	return strcmp(s[x],s[y])<0;
}
int main()
{
	while(~scanf("%31s",t))
	{
		int x=get(t);
		c[x]++;id[x]=x;
	}
	sort(id+1,id+tot+1,cmp);
	for(int i=1;i<=tot;i++)
		printf("%s %d\n",s[id[i]],c[id[i]]);
	return 0;
}

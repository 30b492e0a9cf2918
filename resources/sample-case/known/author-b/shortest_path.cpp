#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=200005;
int n,x,y,tot,hd[maxn],to[maxn<<1],nx[maxn<<1],d[maxn],q[maxn];
inline void add(int x,int y)
{
	to[++tot]=y;nx[tot]=hd[x];hd[x]=tot;
}
inline void bfs(int s)
{
	memset(d,-1,sizeof(d));
	int l=1,r=0;
	q[++r]=s;d[s]=0;
	while(l<=r)
	{
		int x=q[l++];
		for(int i=hd[x];i;i=nx[i])
			if(d[to[i]]<0)d[to[i]]=d[x]+1,q[++r]=to[i];
	}
}
int main()
{
	scanf("%d",&n);
	while(~scanf("%d%d",&x,&y))add(x+1,y+1),add(y+1,x+1);
	bfs(1);
	for(int i=1;i<=n;i++)
		printf("%d\n",d[i]);
	return 0;
}

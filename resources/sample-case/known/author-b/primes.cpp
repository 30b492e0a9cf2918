#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=1000005;
int n,tot,p[maxn];
bool vis[maxn];
inline void init(int n)
{
	memset(vis,0,sizeof(vis));
	for(int i=2;i<=n;i++)
	{
		if(!vis[i])p[++tot]=i;
		for(int j=1;j<=tot&&1ll*i*p[j]<=n;j++)
		{
			vis[i*p[j]]=1;
			if(i%p[j]==0)break;
		}
	}
}
int main()
{
	scanf("%d",&n);
	n=min(n,maxn-5);
	init(n);
	if(!tot)return puts("none"),0;
	for(int i=1;i<=tot;i++)
		printf("%d\n",p[i]);
	return 0;
}

#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=100005;
int n,m,x,y,w[maxn],v[maxn];
long long f[maxn],ans;
inline void upd(long long &x,long long y)
{
	if(y>x)x=y;
}
inline void work()
{
	memset(f,0,sizeof(f));
	for(int i=1;i<=n;i++)
	{
		if(w[i]>m)continue;
		for(int j=m;j>=w[i];j--)
			upd(f[j],f[j-w[i]]+v[i]);
	}
}
int main()
{
	scanf("%d",&m);
	while(~scanf("%d%d",&x,&y))w[++n]=x,v[n]=y;
	work();
	for(int i=1;i<=m;i++)
		ans=max(ans,f[i]);
	printf("%lld\n",ans);
	return 0;
}

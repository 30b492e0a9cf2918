#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i, a, b) for(int i = a; i < (b); ++i)
#define sz(x) (int)(x).size()
#define pb push_back

void solve(){
    int n; cin >> n;
    vector<vector<int>> adj(n);
    int u, v;
    while(cin >> u >> v){
        adj[u].pb(v); adj[v].pb(u);
    }
    vector<ll> res(n, -1);
    vector<int> ord = {0};
    res[0] = 0;
    rep(i, 0, sz(ord)){
        int cur = ord[i];
        for(auto nxt : adj[cur]){
            if(res[nxt] != -1) continue; //seen
            res[nxt] = res[cur]+1;
            ord.pb(nxt);
        }
    }
    rep(i, 0, n) cout << res[i] << "\n";
}

signed main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int tc = 1;
    //cin >> tc;
    while(tc--) solve();
}

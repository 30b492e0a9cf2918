#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i, a, b) for(int i = a; i < (b); ++i)
#define sz(x) (int)(x).size()
#define pb push_back

void solve(){
    int n; cin >> n;
    vector<int> ok(n+1, 1);
    vector<ll> res;
    rep(i, 2, n+1){
        if(!ok[i]) continue; //crossed out
        res.pb(i);
        for(ll j = 2LL*i; j <= n; j += i) ok[j] = 0;
    }
    //cerr << sz(res) << "\n";
    if(sz(res) == 0){
        cout << "none" << "\n";
        return;
    }
    for(auto p : res) cout << p << "\n";
}

signed main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int tc = 1;
    //cin >> tc;
    while(tc--) solve();
}

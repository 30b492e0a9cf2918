#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i, a, b) for(int i = a; i < (b); ++i)
#define sz(x) (int)(x).size()
#define pb push_back

void solve(){
    int k; cin >> k;
    vector<pair<ll, ll>> v;
    ll a, b;
    while(cin >> a >> b) v.pb({a, b});
    vector<ll> dp(k+1, 0);
    for(auto p : v){
        vector<ll> nxt = dp;
        rep(i, 0, sz(dp)){
            if(i+p.first > k) continue; //too heavy
            nxt[i+p.first] = max(nxt[i+p.first], dp[i]+p.second);
        }
        dp = nxt;
    }
    ll res = *max_element(dp.begin(), dp.end());
    cout << res << "\n";
}

signed main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int tc = 1;
    //cin >> tc;
    while(tc--) solve();
}

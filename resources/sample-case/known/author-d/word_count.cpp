#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i, a, b) for(int i = a; i < (b); ++i)
#define sz(x) (int)(x).size()
#define pb push_back

void solve(){
    unordered_map<string, ll> mp;
    string s;
    while(cin >> s) mp[s]++;
    vector<pair<ll, string>> v;
    for(auto p : mp){
        v.pb({-p.second, p.first}); //big first
    }
    sort(v.begin(), v.end());
    rep(i, 0, sz(v)){
        ll res = -v[i].first;
        //cerr << i << " " << res << "\n";
        cout << v[i].second << " " << res << "\n";
    }
}

signed main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int tc = 1;
    //cin >> tc;
    while(tc--) solve();
}

package httpapi

import (
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"
)

var crossOrigin = http.NewCrossOriginProtection()

// admit returns an error unless a request may reach the conversations.
func (s *server[S]) admit(w http.ResponseWriter, r *http.Request) error {
	switch {
	case s.Token != "" && !hasToken(r, s.Token):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return &refusal{http.StatusUnauthorized, `the token is missing or wrong: send the header "Authorization: Bearer TOKEN"`}
	case s.Token != "" || s.AllowAnyone:
		return nil
	case !isLocal(r):
		return &refusal{http.StatusForbidden, "without a token, the server answers only at localhost: give it one"}
	case crossOrigin.Check(r) != nil:
		return &refusal{http.StatusForbidden, "without a token, the server answers no web page of another origin: give it one"}
	default:
		return nil
	}
}

func hasToken(r *http.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	// Hashes have one length, so the time tells nothing of the token's.
	got, want := sha256.Sum256([]byte(strings.TrimSpace(given))), sha256.Sum256([]byte(token))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

// isLocal also looks at the name that was asked for, since a web page can make its own name lead to loopback.
func isLocal(r *http.Request) bool {
	address, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !isTCP {
		return true
	}
	host := (&url.URL{Host: r.Host}).Hostname()
	return address.IP.IsLoopback() && (strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback())
}

// Package dburl keeps the password in a database's URL out of errors.
package dburl

import (
	"errors"
	"net/url"
	"strings"
)

// ErrInvalid says what to do about a URL without quoting any of it.
var ErrInvalid = errors.New("the URL is invalid: check its host, port and options, and percent-encode any @ : / ? # % & in the password")

// Check refuses a URL in which part of the password would be read as something
// else, such as the host, that errors name.
func Check(text string) error {
	u, err := url.Parse(text)
	if err != nil || u.Opaque != "" || u.Scheme == "" || strings.Contains(text, "#") || strings.Contains(u.EscapedPath(), "@") ||
		u.User == nil && strings.Contains(u.RawQuery, "@") && u.Path == "" {
		return ErrInvalid
	}
	if user, _, _ := strings.Cut(u.RawQuery, "="); strings.Contains(user, "@") {
		return ErrInvalid
	}
	return nil
}

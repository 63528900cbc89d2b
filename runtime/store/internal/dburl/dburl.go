// Package dburl keeps the password in a database's URL out of errors.
package dburl

import (
	"errors"
	"strings"
)

// ErrInvalid says what to do about a URL without quoting any of it.
var ErrInvalid = errors.New("the URL is invalid: check its scheme, host, port and options, and percent-encode any @ : / ? # % & in the user, password or options")

// Parse reads a URL with a driver's function, whose errors may quote it. It
// refuses one in which part of the password could be read as something that
// later errors name, such as the host.
func Parse[T any](url string, parse func(string) (T, error)) (config T, err error) {
	scheme, rest, ok := strings.Cut(url, "://")
	credentials, place, hasCredentials := strings.Cut(rest, "@")
	if !ok || strings.ContainsAny(scheme, ":@= ") || strings.Contains(rest, "#") ||
		hasCredentials && (strings.ContainsAny(credentials, "/?") || strings.Contains(place, "@")) {
		return config, ErrInvalid
	}
	if config, err = parse(url); err != nil {
		return config, ErrInvalid
	}
	return config, nil
}

// Package dburl keeps the password in a database's URL out of errors.
package dburl

import (
	"errors"
	"strings"
)

// ErrInvalid says what to do about a URL without quoting any of it.
var ErrInvalid = errors.New("the URL is invalid: check its scheme, host, port and options, " +
	"and percent-encode any @ : / ? # % & in the user, password or options")

// Parse reads a URL with a driver's function, whose errors may quote it. It
// refuses one in which part of the password could be read as something that
// later errors name, such as the host.
func Parse[T any](url string, parse func(string) (T, error)) (config T, err error) {
	if mayLeakPassword(url) {
		return config, ErrInvalid
	}
	config, err = parse(url)
	if err != nil {
		return config, ErrInvalid
	}
	return config, nil
}

func mayLeakPassword(url string) bool {
	scheme, rest, hasScheme := strings.Cut(url, "://")
	if !hasScheme || strings.ContainsAny(scheme, ":@= ") {
		return true // A driver may read it as a list of settings.
	}
	if strings.Contains(rest, "#") {
		return true // A # in a password would end the host early.
	}
	credentials, place, hasCredentials := strings.Cut(rest, "@")
	if !hasCredentials {
		return false
	}
	return strings.ContainsAny(credentials, "/?") || strings.Contains(place, "@")
}

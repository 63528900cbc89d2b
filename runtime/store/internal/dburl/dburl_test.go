package dburl

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestParse(t *testing.T) {
	for _, text := range []string{
		"db://host", "db://user:secret@host:1/name?a=b", "db://:se%40%2Fcret@[::1]:1",
		"db:///name?host=/run&password=secret", "db://u:se:cret@host",
	} {
		_, err := Parse(text, url.Parse)
		assert.NoError(t, err, text)
	}
	for _, text := range []string{
		"", "host=h password=secret", "password=secret x=://",
		"db:user:secret@host", "db:/user:secret@host", "user:secret@db://host",
		"db://user:se@cret@host", "db://user:1/secret@host", "db://user:1?secret@host", "db://user:1#secret@host",
		"db://user:1/se?cr=et@host", "db://user:s@ec?r=et@host", "db://user:se%cret@host", "db://user:secret",
	} {
		_, err := Parse(text, url.Parse)
		assert.Same(t, ErrInvalid, err, text)
	}
}

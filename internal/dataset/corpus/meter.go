package corpus

import (
	"errors"
	"io"
)

var errTooLarge = errors.New("too large")

// A meter fails once it has read left bytes. It fills each buffer, because a
// json.Decoder scans a run of space anew after each read, and short reads
// would make that quadratic.
type meter struct {
	r    io.Reader
	left int
}

func (m *meter) Read(p []byte) (n int, err error) {
	if m.left == 0 {
		return 0, errTooLarge
	}
	p = p[:min(len(p), m.left)]
	for n < len(p) && err == nil {
		var more int
		more, err = m.r.Read(p[n:])
		n += more
	}
	m.left -= n
	return n, err
}

package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
)

// MaxLine is the most bytes that a line may have, without its end.
const MaxLine = 1 << 20

const byteOrderMark = "\ufeff"

// A Line is one line of input.
type Line struct {
	Number  int
	Text    []byte // without space around it, and valid until the next line is read
	TooLong bool   // If so, Text may be only the line's start.
}

// Lines yields the lines of r, each as soon as it is complete or too long. It
// ends after an error, which comes with the number of its line.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in := bufio.NewReaderSize(r, len(byteOrderMark)+MaxLine+len("\r\n"))
		for number := 1; ; number++ {
			text, err := in.ReadSlice('\n')
			isLine := len(text) > 0 && !isReadFailure(err)
			if isLine && !yield(newLine(number, text, errors.Is(err, bufio.ErrBufferFull)), nil) {
				return
			}
			for errors.Is(err, bufio.ErrBufferFull) { // Skip the rest of a line that is too long.
				_, err = in.ReadSlice('\n')
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Line{Number: number}, err)
				}
				return
			}
		}
	}
}

// isReadFailure tells a reader's failure from the end of the input or of the buffer.
func isReadFailure(err error) bool {
	return err != nil &&
		!errors.Is(err, io.EOF) &&
		!errors.Is(err, bufio.ErrBufferFull)
}

func newLine(number int, text []byte, isCut bool) Line {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark)) // Files that were joined have one each.
	return Line{
		Number:  number,
		Text:    bytes.TrimSpace(text),
		TooLong: isCut || len(bytes.TrimRight(text, "\r\n")) > MaxLine,
	}
}

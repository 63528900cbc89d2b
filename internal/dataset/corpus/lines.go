package corpus

import (
	"bufio"
	"fmt"

	"github.com/dstgen/dstgen/internal/text/textfile"
)

// eachLine calls read for each line of a file, with its number from 1, until it returns false or an error.
func eachLine(path string, read func(number int, line string) (more bool, err error)) error {
	file, err := textfile.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, MaxDialogue)
	for number := 1; lines.Scan(); number++ {
		more, err := read(number, lines.Text())
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if !more {
			return nil
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

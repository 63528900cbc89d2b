// Package weights has what the lexical front end has learned of English. Write its files with
// go run ./internal/cmd/train. README.md credits the data that they come from.
package weights

import (
	"embed"
	"sync"

	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
)

//go:embed *.bin
var files embed.FS

// Models returns the models, which it decodes on its first call.
var Models = sync.OnceValues(func() (*lesson.Models, error) {
	var models lesson.Models
	for subject := range lesson.SubjectCount {
		data, err := files.ReadFile(subject.String() + ".bin")
		if err != nil {
			return nil, err
		}
		models[subject], err = linear.Decode(data)
		if err != nil {
			return nil, err
		}
	}
	return &models, nil
})

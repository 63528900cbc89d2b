package load

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/token"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// Files reads schema files, applies the overlay files to them in order, and
// checks the result. A file whose name ends in .json is JSON, and any other is
// YAML; .gz may follow. A service that is repeated identically counts once.
//
// Any error is a [Faults] with every fault found. The schema then holds the
// parts that could be understood, for tools that go on to look for more.
func Files(schemaFiles, overlayFiles []string) (*Schema, error) {
	return load(func(name string) (fs.File, error) { return os.Open(name) }, schemaFiles, overlayFiles)
}

// FS is like [Files], for files in fsys.
func FS(fsys fs.FS, schemaFiles, overlayFiles []string) (*Schema, error) {
	return load(fsys.Open, schemaFiles, overlayFiles)
}

func load(open func(string) (fs.File, error), schemaFiles, overlayFiles []string) (*Schema, error) {
	c := newChecker()
	read := func(names []string, use func(string, io.Reader)) {
		for _, name := range names {
			f, err := open(name)
			if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
				err = pathErr.Err
			}
			if err != nil {
				c.Add(token.Position{Filename: name}, "%v: check the file's name", err)
				continue
			}
			use(name, f)
			_ = f.Close()
		}
	}

	var services []file.Service
	read(schemaFiles, func(name string, r io.Reader) {
		services = append(services, file.ReadServices(name, r, c.Add)...)
	})
	services = c.distinct(services)
	if !c.withinLimits(services) {
		return new(Schema), c.Err()
	}
	read(overlayFiles, func(name string, r io.Reader) {
		overlay := file.ReadOverlay(name, r, c.Add)
		if len(services) > 0 { // Without services, every entry would be one more fault.
			c.applyOverlay(services, overlay)
		}
	})

	schema := new(Schema)
	for i := range services {
		schema.Services = append(schema.Services, c.service(&services[i]))
	}
	if c.hasRoom(schema) {
		c.declareRecords(schema)
	}
	c.setCarryFrom(schema)
	c.setNeeds(schema)
	c.checkFormerNames()
	return schema, c.Err()
}

// distinct drops services that have no name or repeat an earlier one.
func (c *checker) distinct(services []file.Service) []file.Service {
	var kept []file.Service
	index := map[string]int{}
	for _, service := range services {
		i, repeated := index[service.Name.Value]
		switch {
		case !c.isName(service.Name):
		case !repeated:
			index[service.Name.Value] = len(kept)
			kept = append(kept, service)
		case !bytes.Equal(fingerprint(kept[i]), fingerprint(service)):
			c.Add(service.Name.Pos, "the service %s differs from the one at %s: make them the same, or rename one",
				spelling.Quote(service.Name.Value), kept[i].Name.Pos)
		}
	}
	return kept
}

// fingerprint leaves out positions and the order of optional slots, which JSON
// tools change freely.
func fingerprint(service file.Service) []byte {
	service.Editor = file.Text{}
	service.Intents = slices.Clone(service.Intents)
	for i := range service.Intents {
		intent := &service.Intents[i]
		intent.Optional = slices.SortedFunc(slices.Values(intent.Optional), func(a, b file.Entry[file.Text]) int {
			return strings.Compare(a.Key.Value, b.Key.Value)
		})
	}
	data, _ := json.Marshal(service) // Strings and bools always marshal.
	return data
}

func (c *checker) withinLimits(services []file.Service) bool {
	var slots, intents int
	for i, service := range services {
		slots += len(service.Slots)
		for i := range service.Slots {
			slots += len(service.Slots[i].Fields)
		}
		intents += len(service.Intents)
		fits := i < MaxServices &&
			slots <= MaxSlots &&
			intents <= MaxIntents
		if !fits {
			c.Add(service.Name.Pos, "a schema has at most %d services, %d slots and %d intents: split it into several",
				MaxServices, MaxSlots, MaxIntents)
			return false
		}
	}
	return true
}

// Package multiwoz scores a system's responses to MultiWOZ's dialogues, as
// docs/scoring.md defines it.
package multiwoz

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// maxFile is the most bytes that a file may unpack to.
const maxFile = 256 << 20

// eachMember visits the members of a valid JSON object in the order written.
func eachMember(object []byte, visit func(key string, value json.RawMessage) error) error {
	d := json.NewDecoder(bytes.NewReader(object))
	if _, err := d.Token(); err != nil {
		return err
	}
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return err
		}
		var value json.RawMessage
		if err := d.Decode(&value); err != nil {
			return err
		}
		key, _ := token.(string)
		if err := visit(key, value); err != nil {
			return err
		}
	}
	return nil
}

// readDialogues reads a file that maps dialogue ids to values such as example.
func readDialogues[T any](path, example string, read func(id string, value []byte) (T, error)) (map[string]T, error) {
	data, err := jsonl.ReadFile(path, maxFile)
	if err != nil {
		return nil, err
	}
	shape := fmt.Sprintf(`write the file as {"DIALOGUE ID": %s, …}`, example)
	if data[0] != '{' {
		return nil, fmt.Errorf("%s: it isn't a JSON object: %s", path, shape)
	}
	dialogues := map[string]T{}
	err = eachMember(data, func(key string, value json.RawMessage) (err error) {
		id := strings.TrimSuffix(fold(key), ".json")
		if _, repeated := dialogues[id]; repeated {
			return fmt.Errorf("%s: dialogue %s is there twice: remove one", path, spelling.Quote(id))
		}
		dialogues[id], err = read(id, value)
		if err != nil {
			return fmt.Errorf("%s: dialogue %s: %w; %s", path, spelling.Quote(key), err, shape)
		}
		return nil
	})
	return dialogues, err
}

// decode is the reader of a dialogue that needs nothing but decoding.
func decode[T any](_ string, data []byte) (v T, err error) {
	err = json.Unmarshal(data, &v)
	return v, jsonl.Explain(err)
}

func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

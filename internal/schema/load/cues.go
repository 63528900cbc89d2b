package load

import (
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// cues returns the usable cues of a list. Only a slot has a value for an _.
func (c *checker) cues(list []file.Text, ofSlot bool) (texts []string) {
	for _, text := range list {
		switch cue, err := words.ParseCue(text.Value); {
		case err != nil:
			c.Add(text.Pos, "the cue %s can't be used: %v", spelling.Quote(text.Value), err)
		case cue.Place != words.Naming && !ofSlot:
			c.Add(text.Pos, "the cue %s has an _, which stands for a slot's value: remove it, or give the cue to a slot",
				spelling.Quote(text.Value))
		default:
			texts = append(texts, text.Value)
		}
	}
	return texts
}

// examples returns the examples of a list that have a word.
func (c *checker) examples(list []file.Text) (texts []string) {
	for _, text := range list {
		if !strings.ContainsFunc(text.Value, unicode.IsLetter) {
			c.Add(text.Pos, "the example %s has no words: write what a user would say, or remove it", spelling.Quote(text.Value))
			continue
		}
		texts = append(texts, text.Value)
	}
	return texts
}

func (c *checker) weights(text file.Text) string {
	if _, err := linear.DecodeText(text.Value); err != nil {
		c.Add(text.Pos, "%v: run dst learn again, or remove the key", err)
	}
	return text.Value
}

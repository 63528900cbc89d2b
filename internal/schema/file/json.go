package file

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// parseJSON gives JSON the same tree as YAML, so that one decoder serves both.
func (d *decoder) parseJSON(text []byte) []*yaml.Node {
	at := &cursor{text: text}
	// Only a pass over the whole text gives the offset of a syntax error.
	err := json.Unmarshal(text, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line, column := at.moveTo(max(int(syntax.Offset)-1, 0))
		d.fault(line, column,
			"invalid JSON: %v: look for a missing or extra comma, quote or bracket; JSON has no comments", syntax)
		return nil
	}
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	open := []*yaml.Node{{}} // It holds a root for the document, then each list or mapping that isn't yet closed.
	for {
		rest := bytes.TrimLeft(text[tokens.InputOffset():], " \t\r\n,:")
		token, err := tokens.Token()
		if err != nil { // The text is valid, so this is its end.
			return open[0].Content
		}
		node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str"}
		node.Line, node.Column = at.moveTo(len(text) - len(rest))
		switch token {
		case json.Delim(']'), json.Delim('}'):
			open = open[:len(open)-1]
			continue
		case json.Delim('['):
			node.Kind = yaml.SequenceNode
		case json.Delim('{'):
			node.Kind = yaml.MappingNode
		case nil:
			node.Tag = nullTag
		default:
			node.Value = fmt.Sprint(token)
		}
		parent := open[len(open)-1]
		parent.Content = append(parent.Content, node)
		if node.Kind != yaml.ScalarNode {
			open = append(open, node)
		}
		if len(open)-1 > MaxDepth {
			d.fault(node.Line, node.Column, "exceeded max depth of %d: a schema needs far less nesting", MaxDepth)
			return nil
		}
	}
}

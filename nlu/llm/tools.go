package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/runtime"
)

// Tools has the formats that dstgen generate writes to llm.gen.json, and reads
// what a model writes in them. It is for a bot that makes its own prompts, and
// is safe for concurrent use.
type Tools struct {
	schema *runtime.Schema
	reply  llmschema.Format
	tools  []llmschema.Tool
}

// NewTools returns the tools of a schema.
func NewTools(schema *runtime.Schema) *Tools {
	return &Tools{schema: schema, reply: llmschema.Reply(schema), tools: llmschema.Tools(schema)}
}

// All returns a tool for each intent, in the order of the schema.
func (t *Tools) All() []Format {
	formats := make([]Format, len(t.tools))
	for i, tool := range t.tools {
		formats[i] = export(tool.Format)
	}
	return formats
}

// For returns the tool of an intent. It panics if that belongs to another schema.
func (t *Tools) For(intent *runtime.Intent) Format {
	i := slices.Index(t.schema.Intents(), intent)
	if i < 0 {
		panic(fmt.Sprintf("llm: the intent %v belongs to another schema", intent))
	}
	return export(t.tools[i].Format)
}

// Reply returns the format of a turn's changes, with the keys of the whole schema.
func (t *Tools) Reply() Format { return export(t.reply) }

func export(format llmschema.Format) Format {
	format.Schema = slices.Clone(format.Schema)
	return Format(format)
}

// Read turns the JSON that a model wrote in the format with this name into
// hypotheses. A call of a tool starts its intent and informs its arguments. As
// with a [FrontEnd], a value that in.Text doesn't support needs confirming.
// A call gives each list whole, and the hypotheses are its differences from the state.
//
// What the schema doesn't take is rejected, and the rest applies. For an unknown
// name or malformed JSON, the error wraps [ErrInvalidReply].
func (t *Tools) Read(in nlu.Input, name, arguments string) (nlu.Result, error) {
	if err := checkInput(in); err != nil {
		return nlu.Result{}, err
	}
	if in.State.Schema() != t.schema {
		return nlu.Result{}, errors.New("the state has another schema than the tools")
	}
	r := newReader(in, newSecrets(in))
	if err := t.read(r, name, answerIn(arguments, strconv.Quote(in.Text))); err != nil {
		err = r.secrets.hideError(private.Error(t.schema, err, name))
		return nlu.Result{}, fmt.Errorf("%w: %w", ErrInvalidReply, err)
	}
	return r.finish(), nil
}

func (t *Tools) read(r *reader, name, arguments string) error {
	var tool llmschema.Tool
	if i := slices.IndexFunc(t.tools, func(tool llmschema.Tool) bool { return tool.Name == name }); i >= 0 {
		tool = t.tools[i]
		r.add(tool.Intent.Start(sure))
	} else if name != t.reply.Name {
		return fmt.Errorf("%w: no tool is named %s", runtime.ErrUnknownIntent, spelling.Quote(name))
	}
	if tool.Parameters == nil { // The format is a list of changes, and has no parameter for each slot.
		changes, err := decodeChanges(arguments)
		r.readAll(changes)
		return err
	}
	var object map[string]json.RawMessage
	if err := decode(arguments, &object); err != nil {
		return err
	}
	if object == nil {
		return errors.New("the arguments are null")
	}
	given, err := r.decodeArguments(name, tool.Parameters, object)
	if err != nil {
		return err
	}
	r.readCall(tool.Parameters, given)
	return nil
}
